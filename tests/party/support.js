/* global tact, token */

/** Each member's player and state, by name. */
export const partyOf = (user) =>
  user.run(async () => {
    const describe = ({ actor, seat, state }) => [fromUuidSync(actor).name, `${game.users.get(seat)?.name} ${state}`];
    return Object.fromEntries((await tact.party()).map(describe));
  });

export const noEncounter = (gm) => gm.run(async () => void (await game.combat.delete()));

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
