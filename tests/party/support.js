/* global tact, token */
import { sitDown } from "../support/table.js";
import { windowOf } from "../ui/support.js";

/** Each member's player and state, by name. */
export const partyOf = (user) =>
  user.run(async () => {
    const describe = ({ actor, seat, state }) => [fromUuidSync(actor).name, `${game.users.get(seat)?.name} ${state}`];
    return Object.fromEntries((await tact.party()).map(describe));
  });

export const noEncounter = (gm) => gm.run(async () => void (await game.combat.delete()));

export async function openBoard(options) {
  const table = await sitDown({ begin: false, ...options });
  await noEncounter(table.gm);
  await table.gm.api("openParty");
  return { ...table, board: windowOf(table.gm, "tact-seating") };
}

export const userId = (user) => user.run(() => game.user.id);

/** Drops the GM after this many writes. Gives whether there were that many. */
export async function dropAfter(world, count, act) {
  let writes = 0;
  const stop = world.intercept(({ kind }) =>
    kind === "write" && (writes += 1) === count ? "disconnect-after" : undefined,
  );
  await act().catch(() => undefined);
  stop();
  return writes >= count;
}

export const startFight = (gm, ...foes) => gm.run((foes) => tact.startFight({ foes: foes.map(token) }), foes);

/** Sends a party command over the socket, as the board does. Actors and users go by name. The sender must not be the referee. */
export const sendToParty = (user, command) =>
  user.run(
    (command) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        const named = JSON.parse(
          JSON.stringify(command),
          (_, value) => game.actors.getName(String(value))?.uuid ?? game.users.getName(String(value))?.id ?? value,
        );
        game.socket.on("module.tact", (message) => message.id === id && message.reply && resolve(message.reply));
        game.socket.emit("module.tact", { kind: "request", id, topic: "party", combat: "party", command: named });
      }),
    command,
  );
