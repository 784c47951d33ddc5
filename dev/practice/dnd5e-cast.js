// The practice worlds are written for DCC. This gives the same people to dnd5e.

/** A champion also resists fire and has legendary actions, to try those. */
const EXTRAS = {
  Champion: { resources: { legact: { max: 2 } }, traits: { dr: { value: ["fire"] } } },
};

function weapon({ name, system }) {
  const [number, denomination] = (system.damageWeapon ?? system.damage).split("d").map(Number);
  const attack = { _id: "attack0000000000", type: "attack", activation: { type: "action" } };
  return {
    ...{ name, type: "weapon" },
    system: {
      ...{ equipped: true, proficient: 1, type: { value: "simpleM" } },
      damage: { base: { number, denomination, types: ["bludgeoning"] } },
      activities: { [attack._id]: attack },
    },
  };
}

export function forDnd5e({ actor, ...member }) {
  const { abilities = {}, attributes } = actor.system;
  const scores = Object.entries({ str: "str", dex: "agl", con: "sta" }).map(([id, dccId]) => [
    id,
    { value: abilities[dccId]?.value ?? 10 },
  ]);
  const ac = attributes.ac && { ac: { calc: "natural", flat: attributes.ac.value } };
  const system = {
    abilities: Object.fromEntries(scores),
    attributes: { hp: attributes.hp, ...ac },
    ...EXTRAS[actor.name],
  };
  const type = actor.type === "Player" ? "character" : "npc";
  return { ...member, actor: { ...actor, type, system, items: actor.items.map(weapon) } };
}
