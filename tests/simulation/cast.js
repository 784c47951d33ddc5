/* global tact */
import { installShorthand } from "../support/in-client.js";
import { reopen } from "../support/table.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const peasants = (seat, count) => upTo(count).map((rank) => ({ name: `${"ABCDEF"[seat - 1]}${rank}`, seat }));
const goblins = (letter, count) => upTo(count).map((rank) => ({ name: `${letter}${rank}` }));

/** Everyone who can appear in a fight. `Bear` is the actor that a token may be given. */
const EVERYONE = [
  ...[...upTo(6).flatMap((seat) => peasants(seat, 4)), ...goblins("G", 13), ...goblins("H", 2)],
  { name: "Bear", seat: 1 },
];

/** What a seed's fight is like. `sheets` gives everyone a Tactics sheet. */
export function chooseSetup({ pick, below, oneIn }, size, seed) {
  const tactics = seed % 3 === 2 && { sheets: oneIn(2), rounds: pick(["standard", "phased", "popcorn"]) };
  const players = size === "whole" ? 6 : pick([1, 2, 2, 2, 3, 3, 4, 6]);
  const rosterSize = (seat) => (size === "whole" ? 3 + Number(seat <= 2) : 1 + below(players > 3 ? 2 : 3));
  const party = upTo(players).flatMap((seat) => peasants(seat, rosterSize(seat) + Number(players === 1)));
  const foes = goblins("G", size === "whole" ? 13 : 2 + below(3));
  const encounters =
    size === "short" && players > 1 && !tactics && oneIn(5)
      ? [
          [...party.filter(({ seat }) => seat < players), ...foes],
          [...party.filter(({ seat }) => seat === players), ...goblins("H", 2)],
        ]
      : [[...party, ...foes]];
  for (const member of encounters.flat()) member.hp = 1 + below(member.seat ? 6 : 8);
  return { version: pick([13, 14]), tactics, players, encounters, autoRoll: oneIn(5) };
}

/** Runs in a client. */
async function createEveryone({ everyone, sheets }) {
  if (sheets) await (await tact.tactics.load()).addSamples();
  const system = { attributes: { hp: { value: 8, max: 8 } }, abilities: { sta: { value: 11, max: 11 } } };
  const goblin = sheets ? game.actors.getName("Raider") : await Actor.create({ name: "Goblin", type: "NPC", system });
  const tokens = [];
  for (const [index, { name, seat }] of everyone.entries()) {
    const ownership = seat && { [game.users.getName(`Player ${seat}`).id]: 3 };
    const flags = sheets ? structuredClone(game.actors.getName("Warrior").toObject().flags) : {};
    // Only the odd-numbered have a score for the Door.
    if (sheets) Object.assign(flags.tact.tactics.sheet, { doorScore: /[13]$/.test(name) ? 11 : null });
    if (sheets) flags.tact.tactics.sheet.health.max = 6;
    const actor = seat ? await Actor.create({ name, type: "Player", system, ownership, flags }) : goblin;
    const place = { x: 200 * (index % 10), y: 200 * Math.floor(index / 10) };
    tokens.push({ name, actorId: actor.id, actorLink: Boolean(seat), disposition: seat ? 1 : -1, ...place });
  }
  await canvas.scene.createEmbeddedDocuments("Token", tokens.slice(0, -1));
  const shapes = [{ type: "rectangle", x: 300, y: 200, width: 100, height: 100 }];
  await Scene.create({ name: "Cellar", regions: [{ name: "Stairs", shapes }] });
}

async function buildWorld(version, sheets) {
  const world = await reopen(undefined, { version, virtualClock: true });
  const gm = await world.join("GM");
  await gm.run(installShorthand);
  if (sheets) await gm.run(async () => void (await game.settings.set("tact", "tactics", true)));
  await gm.run(createEveryone, { everyone: EVERYONE, sheets });
  await world.settled();
  await world.close();
  return world.snapshot();
}

const built = new Map();

/** The stored world for a setup. One with everyone in it is built once, by `build`, and then cut down. */
export async function snapshotFor({ version, tactics, encounters, autoRoll }, build) {
  const sheets = Boolean(tactics.sheets);
  const key = `${version} ${sheets}`;
  if (!built.has(key)) built.set(key, await build(() => buildWorld(version, sheets)));
  const data = structuredClone(built.get(key));
  const cast = new Map(encounters.flat().map((member) => [member.name, member]));
  const [scene] = data.Scene;
  scene.tokens = scene.tokens.filter(({ name }) => cast.has(name));
  data.Actor = data.Actor.filter(({ _id, name }) => name === "Bear" || scene.tokens.some((t) => t.actorId === _id));
  for (const token of scene.tokens) {
    const actor = data.Actor.find(({ _id }) => _id === token.actorId);
    const { hp: value } = cast.get(token.name);
    if (token.actorLink) actor.system.attributes.hp.value = value;
    else token.delta = { ...token.delta, system: { attributes: { hp: { value } } } };
    if (tactics && !sheets && !token.actorLink)
      actor.flags.tact = { tactics: { format: 1, sheet: null, enemyType: "minion" } };
  }
  const settings = { "tact.tactics": Boolean(tactics), "tact.autoRoll": autoRoll };
  data.Setting = data.Setting.filter(({ key }) => !(key in settings));
  for (const [index, [key, value]] of Object.entries(settings).entries()) {
    data.Setting.push({ _id: `setting${index}`.padEnd(16, "0"), key, value: JSON.stringify(value), user: null });
  }
  return data;
}
