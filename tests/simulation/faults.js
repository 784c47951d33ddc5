const isRequest = ({ kind, data }) => kind === "socket" && data?.kind === "request";
const isReply = ({ kind, data }) => kind === "socket" && data?.kind === "reply";

/** Gives `verdict` to the nth message that `matches`, and lets the rest by. */
function strike(room, matches, nth, verdict) {
  let seen = 0;
  return room.world.intercept((message) => (matches(message) && (seen += 1) === nth ? verdict : undefined));
}

/** The nth write of the referee's. A write that is the action itself is spared, or there would be no action. */
function strikeWrite({ room, chance, action, actor }, verdict) {
  const gms = room.gms().map(({ userId }) => userId);
  const spared = Number(action.ownWrite === true && gms.includes(actor.userId));
  return strike(
    room,
    ({ kind, userId }) => kind === "write" && gms.includes(userId),
    spared + 1 + chance.below(6),
    verdict,
  );
}

/** Each is set up before an action, and may return what to do once the action has had its time. */
export const FAULTS = {
  "a repeated request": ({ room }) => room.world.intercept((message) => (isRequest(message) ? "repeat" : undefined)),
  "a lost request": ({ room }) => strike(room, isRequest, 1, "drop"),
  "a lost reply": ({ room }) => strike(room, isReply, 1, "drop"),
  "a request delayed past its retry"({ room }) {
    let deliver;
    const stop = strike(room, isRequest, 1, new Promise((resolve) => (deliver = resolve)));
    return () => [stop(), deliver()];
  },
  "a failed write": (step) => strikeWrite(step, "fail"),
  "the GM dropping after a write": (step) => strikeWrite(step, "disconnect-after"),
  async "a handover to the assistant after a write"(step) {
    if (step.room.tabsOf("Assistant GM").length === 0) await step.room.join("Assistant GM");
    return strikeWrite(step, "disconnect-after");
  },
  async "one GM in two tabs"({ room, chance, actor }) {
    const second = await room.join(room.gms()[0].name);
    await room.rest();
    const closed = chance.pick([undefined, ...room.tabsOf(second.name).filter((tab) => tab !== actor)]);
    if (closed) await room.leave(closed);
  },
  async "no GM"({ room, actor }) {
    if (!room.gms().includes(actor)) for (const gm of room.gms()) await room.leave(gm);
    await room.settle();
  },
  "a player's reload":
    ({ room }) =>
    () =>
      room.leave(room.tabsOf("Player 2")[0]).then(() => room.join("Player 2")),
};
