// DCC_PATH=<folder> node tools/forecast/against-dcc.js [fights]
// Plays one table again and again with DCC's own attack rolls and auto-apply, and compares that with its forecast.
/* global systemFile, tact, token, actor */
import { fileURLToPath } from "node:url";
import { openTable } from "../../dev/practice/table.js";
import { seeded } from "../../dev/stand-in/chance.js";
import { installShorthand } from "../../tests/support/in-client.js";

const folder = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** A warrior with a deed die and three peasants, against foes from DCC's importer. One has two action dice. */
async function makeActors() {
  const character = (name, player, hp, sta, str, weapon, details = {}) => ({
    name,
    type: "Player",
    ownership: { [game.users.getName(player).id]: 3 },
    flags: { tact: { orders: { format: 1, ...(name === "B1" ? { kind: "stand" } : { kind: "tapOut", hp: 0 }) } } },
    system: {
      abilities: { sta: { value: sta, max: sta }, str: { value: str, max: str } },
      attributes: { hp: { value: hp, max: hp } },
      details,
    },
    items: [{ name: "Weapon", type: "weapon", system: { melee: true, equipped: true, damageWeapon: weapon } }],
  });
  await Actor.createDocuments([
    character("A1", "Player 1", 5, 13, 13, "1d8", { attackBonus: "+d3", level: { value: 1 } }),
    character("A2", "Player 1", 2, 7, 10, "1d4"),
    character("B1", "Player 2", 2, 10, 16, "1d6"),
    character("B2", "Player 2", 1, 9, 7, "1d4"),
  ]);
  const { default: importer } = await systemFile("parser.js");
  for (const line of [
    "Brute: Init +0; Atk claw +3 melee (1d4+1); AC 12; HD 2d8; hp 9; MV 30'; Act 2d20; SV Fort +1, Ref +0, Will +0; AL C.",
    "Goblin: Init +2; Atk spear +2 melee (1d6); AC 11; HD 1d6; hp 3; MV 20'; Act 1d20; SV Fort +0, Ref +1, Will -1; AL L.",
  ]) {
    await importer.createActors("NPC", null, line);
  }
}

/** Unlinked tokens, so that each fight starts from fresh sheets. */
async function makeEncounter() {
  const { scene } = canvas;
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    ["A1", "A2", "B1", "B2", "Brute", "Goblin 1", "Goblin 2"].map((name, index) => ({
      ...{ name, actorId: game.actors.getName(name.split(" ")[0]).id, actorLink: false },
      ...{ disposition: index < 4 ? 1 : -1, x: 100 * index, y: 100 },
    })),
  );
  const combat = await Combat.create({ scene: scene.id, active: true });
  const rows = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId }));
  await combat.createEmbeddedDocuments("Combatant", rows);
}

async function attack(name) {
  const side = token(name).disposition;
  const enemies = canvas.scene.tokens.filter((each) => each.disposition !== side && tact.standing(each) === "active");
  if (enemies.length === 0) return;
  canvas.tokens.setTargets([enemies[Math.floor(Math.random() * enemies.length)].id], { mode: "replace" });
  await actor(name).rollWeaponAttack(actor(name).items.contents[0].id, { showModifierDialog: false });
}

function readTable() {
  const standings = (side) => canvas.scene.tokens.filter(({ disposition }) => disposition === side).map(tact.standing);
  const count = (side, standing) => standings(side).filter((each) => each === standing).length;
  return {
    next: count(1, "active") > 0 && count(-1, "active") > 0 ? game.combat.combatant.token.name : null,
    wipe: Number(count(1, "active") === 0),
    meanDeaths: count(1, "dead"),
    meanTapOuts: count(1, "tapped"),
    meanRounds: game.combat.round,
  };
}

async function clearUp() {
  const ids = (documents) => documents.map(({ id }) => id);
  await canvas.scene.deleteEmbeddedDocuments("Token", ids(canvas.scene.tokens));
  await ChatMessage.deleteDocuments(ids(game.messages));
}

if (!process.env.DCC_PATH) throw new Error("Set DCC_PATH to the folder of DCC 0.70.");
Math.random = seeded(1);
const world = await openTable({
  ...{ world: "empty", dccPath: process.env.DCC_PATH, virtualClock: true, settings: { "dcc.autoApplyDamage": true } },
  modules: [folder("../../tests/systems/dcc/modules/headless-aids"), folder("../..")],
});
const gm = await world.join("GM");
const run = (...args) => gm.run(...args).finally(() => world.settled());

async function playFight() {
  await run(async () => void (await game.combat.startCombat()));
  let [table, meanTurns] = [await run(readTable), 0];
  while (table.next) {
    meanTurns += 1;
    for (let die = table.next === "Brute" ? 2 : 1; die > 0; die -= 1) await run(attack, table.next);
    if ((await run(readTable)).next) await run(async () => void (await game.combat.nextTurn()));
    table = await run(readTable);
  }
  await run(async () => void (await game.combat.delete()));
  await run(clearUp);
  await run(makeEncounter);
  world.log.length = 0;
  return { ...table, meanTurns };
}

for (const step of [() => {}, installShorthand, makeActors, makeEncounter]) await run(step);
const forecast = await run(() => tact.forecast(game.combat, { fights: 100_000 }));
for (const { text } of forecast.notes) console.log(text);

const played = [];
while (played.length < Number(process.argv[2] ?? 300)) {
  played.push(await playFight());
  if (played.length % 25 === 0) console.log(`${played.length} fights`);
}
await world.close();

const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rows = ["wipe", "meanDeaths", "meanTapOuts", "meanRounds", "meanTurns"].map((figure) => {
  const values = played.map((fight) => fight[figure]);
  const mean = meanOf(values);
  const error = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
  const numbers = {
    forecast: forecast[figure],
    played: mean,
    "±": 1.96 * error,
    errors: (mean - forecast[figure]) / error,
  };
  return [figure, Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, Number(value.toFixed(3))]))];
});
console.table(Object.fromEntries(rows));
for (const error of gm.errors) console.error(error);
process.exitCode = Number(gm.errors.length > 0 || rows.some(([, { errors }]) => Math.abs(errors) > 3));
