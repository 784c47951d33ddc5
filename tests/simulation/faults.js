const isRequest = ({ kind, data }) => kind === "socket" && ["request", "requests"].includes(data?.kind);
const isReply = ({ kind, data }) => kind === "socket" && data?.kind === "reply";

/** Gives `verdict` to the nth message that `matches`, and lets the rest by. */
function strike({ room, onStrike }, matches, nth, verdict) {
  let seen = 0;
  return room.world.intercept((message) => {
    if (!matches(message) || (seen += 1) !== nth) return undefined;
    onStrike();
    return verdict;
  });
}

function strikeWrite(burst, verdict) {
  const isGMs = ({ kind, userId }) => kind === "write" && burst.room.gms().some((gm) => gm.userId === userId);
  return strike(burst, isGMs, 1 + burst.chance.below(8), verdict);
}

/** For a fault that is something a user does, at some moment among the actions. */
const meanwhile = (act) => (burst) => {
  const done = burst.room.world.wait(burst.chance.below(1500)).then(() => act(burst));
  burst.onStrike();
  return () => done;
};

/** Each is set up before a burst of actions, and gives a function that ends it. */
export const FAULTS = {
  "a repeated request": ({ room, onStrike }) =>
    room.world.intercept((message) => (isRequest(message) ? (onStrike(), "repeat") : undefined)),
  "a lost request": (burst) => strike(burst, isRequest, 1, "drop"),
  "a lost reply": (burst) => strike(burst, isReply, 1, "drop"),
  "a request delayed past its retry": (burst) =>
    strike(burst, isRequest, 1, burst.room.world.wait(5000 + burst.chance.below(15_000))),
  "a failed write": (burst) => strikeWrite(burst, "fail"),
  "the GM dropping after a write": (burst) => strikeWrite(burst, "disconnect-after"),
  async "a handover to the assistant after a write"(burst) {
    if (burst.room.tabsOf("Assistant GM").length === 0) await burst.room.join("Assistant GM");
    return strikeWrite(burst, "disconnect-after");
  },
  "one GM in two tabs": meanwhile(async ({ room, chance }) => {
    const { name } = await room.join("GM");
    await room.world.wait(chance.below(3000));
    await room.leave(chance.pick([undefined, ...room.tabsOf(name)]));
  }),
  async "no GM"({ room, onStrike }) {
    onStrike();
    await Promise.all(room.gms().map(room.leave));
    await room.world.wait(1000);
    return () => undefined;
  },
  "the GM's reload": meanwhile(({ room }) => room.leave(room.tabsOf("GM")[0]).then(() => room.join("GM"))),
  "a player's reload": meanwhile(async ({ room, chance, watcher }) => {
    const player = chance.pick(room.clients().filter((each) => each !== watcher && !room.gms().includes(each)));
    if (player) await room.leave(player).then(() => room.join(player.name));
  }),
};
