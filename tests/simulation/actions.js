/* global tact */

const HP = "system.attributes.hp.value";

/** Runs in a client. Nothing is awaited, since a fault may keep the answer away for a long time. */
function perform({ kind, id, other, amount, times = 1, combat, rounds, changes }) {
  const token = id && fromUuidSync(id);
  const duration = game.release.generation >= 14 ? { value: rounds, units: "rounds" } : { rounds };
  const calls = {
    applyDamage: () => token.actor.applyDamage(amount, 1),
    bar: () => token.actor.modifyTokenAttribute("attributes.hp", -amount, true, true),
    update: () => token.actor.update(changes),
    poison: () => token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Poison", duration }]),
    paralysis: () => token.actor.toggleStatusEffect("paralysis"),
    deleteToken: () => token.delete(),
    deleteActor: () => token.actor.delete(),
    nextTurn: () => game.combats.get(combat).nextTurn(),
    startCombat: () => game.combats.get(combat).startCombat(),
    end: () => game.combats.get(combat).delete(),
  };
  // A write that the server fails is this caller's own to hear of.
  for (let call = 0; call < times; call += 1)
    (calls[kind]?.() ?? tact[kind](id, ...(other ? [other] : []))).catch(() => undefined);
}

export const act = (client, action) => client.run(perform, action).catch(() => undefined);

/**
 * Something that a user might do next, by no GM override. `by` is a seat's user id or "gm". `hits` is how many
 * requests must result, and `sets` an HP value that it writes past the rules. `ownWrite` marks a write that is not TACT's.
 */
export function chooseAction({ pick, below, oneIn }, encounter, actorStates) {
  const { fight, id: combat } = encounter;
  const occupants = fight.slots.map(({ occupant }) => occupant);
  const living = fight.characters.filter(({ down }) => down !== "dead");
  const actives = living.filter(({ id }) => occupants.includes(id));
  const party = actives.filter(({ seat }) => seat !== "gm");
  const who = pick(oneIn(6) ? living : oneIn(4) ? actives : party) ?? pick(living);
  const nextTurn = { kind: "nextTurn", combat, by: "gm", ownWrite: true };
  if (!who) return nextTurn;

  const { id, seat, owedRolls, atDoor, threats, waiting } = who;
  const { hp, bearsPoison } = actorStates.get(id);
  const amount = 1 + below(3);
  const anyone = { id, by: pick([seat, "gm"]) };
  const own = (kind, more) => seat !== "gm" && { kind, id, by: seat, ...more };
  const outside = (kind, more) => ({ kind, id, by: "gm", ownWrite: true, ...more });
  const spare = pick(living.filter((each) => each.seat === seat && each !== who))?.id;
  const times = 1 + Number(oneIn(4));
  const typed = Math.max(hp - amount, seat === "gm" ? -Infinity : 0);
  const lands = occupants.includes(id) && hp > 0;
  const many = (count, action) => Array(count).fill(action);
  return pick(
    [
      ...many(5, { kind: "applyDamage", ...anyone, amount, times, hits: times }),
      ...many(2, { kind: "bar", ...anyone, amount, hits: 1 }),
      lands && { kind: "update", ...anyone, changes: { [HP]: hp - amount }, sets: typed, wounds: true, ownWrite: true },
      hp === 0 && { kind: "update", ...anyone, changes: { [HP]: -amount }, amount, hits: 1 },
      hp === 0 && outside("update", { changes: { [HP]: 2 }, sets: 2 }),
      ...many(6, atDoor === "deciding" && own("stand")),
      ...many(8, owedRolls > 0 && { kind: "rollDeathsDoor", ...anyone, times }),
      own("tapOut", { times }),
      ...many(3, spare && own("switchOut", { other: spare })),
      waiting && own("withdraw"),
      occupants.includes(id) && { kind: threats > 0 ? "clearThreat" : "threaten", id, by: "gm" },
      ...many(2, !bearsPoison && outside("poison", { rounds: 3 + below(3) })),
      oneIn(2) && outside("paralysis"),
      oneIn(3) && outside(seat === "gm" || oneIn(2) ? "deleteToken" : "deleteActor"),
      ...many(3, nextTurn),
    ].filter(Boolean),
  );
}
