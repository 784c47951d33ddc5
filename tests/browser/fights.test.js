import { expect, test } from "vitest";
import { seatCast } from "../support/in-client.js";
import { describeOnEachSystem } from "../support/systems.js";
import { openPracticeTable, useBrowser } from "./support/play.js";

useBrowser();

const HP = "system.attributes.hp.value";
const STAMINA = "system.abilities.sta.max";
const [HITS_HARD, GRAZES, MISSES] = [
  { toHit: 19, damage: 20 },
  { toHit: 19, damage: 1 },
  { toHit: 2, damage: 1 },
];
const settings = { "dcc.automateDamageFumblesCrits": true, "dcc.autoApplyDamage": true };
const LONG = { timeout: 400_000 };

/** Ends a fight that one side has lost, and gives the text of the Aftermath as it first opens. */
async function finish(gm) {
  await gm.press("End the fight");
  await gm.press("Yes");
  const aftermath = await gm.page.locator("#tact-aftermath").textContent();
  const clicks = await gm.counting(async () => {
    await gm.press("Tend all and roll fates");
    await gm.press("Save chronicle and close");
  });
  expect([clicks, await gm.page.evaluate(() => game.journal.size)]).toEqual([2, 1]);
  return aftermath;
}

async function playFunnel({ version, system }) {
  const { world, join } = await openPracticeTable({ version, system, settings });
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => join(name)));

  // Player 2 may be called away, and leaves orders.
  await two.press("Orders and notes", two.row("Edda"));
  await two.click(two.details.getByLabel("Tap out at 0 HP"));
  await two.openBench("Edda");
  await two.press("Orders and notes", two.entry("Finn"));
  await two.click(two.details.getByLabel("Always stand"));
  await gm.fixDice(20, 18, 16, 14, 12, 10, 8, 6, 4, 2);
  await gm.press("Begin Combat");

  // An attack is the system's own two clicks, token and weapon. Damage and replacement add none.
  await gm.passTurnTo("Ada");
  expect(await one.counting(() => one.attack("Ada", HITS_HARD))).toBe(2);
  expect(await one.standings("Beastman 1", "Beastman 6")).toEqual(["dead", "active"]);
  await one.press("End Turn");
  await gm.passTurnTo("Beastman 6");
  await gm.attack("Beastman 6", MISSES);
  expect(await one.prompt("Ada", "threat").count()).toBe(0);
  await gm.attack("Beastman 6", HITS_HARD);
  await one.press("Tap-Out", one.lastCard());
  await one.press("Pick another", one.row("Bram"));
  await one.press("Pick instead", one.entry("Cora"));
  expect(await gm.standings("Ada", "Bram", "Cora")).toEqual(["tapped", "passive", "active"]);

  // Player 2 drops out. Edda taps by her orders, and Finn stands by his, with a roll that makes itself.
  await two.page.close();
  await gm.row("Edda").getByRole("img", { name: "This player is offline" }).waitFor();
  await gm.attack("Beastman 2", HITS_HARD);
  await gm.attack("Beastman 2", HITS_HARD);
  await gm.fixDice(19, 1, 20);
  await gm.use("Attack target", "Beastman 2");
  expect(await gm.standings("Edda", "Finn", "Greta")).toEqual(["tapped", "dead", "active"]);
  // The GM thinks better of that last blow.
  await gm.press("Undo");
  expect([await gm.standing("Finn"), await gm.read("Finn", HP)]).toEqual(["active", 0]);

  // Player 6 arrives, is given two of Player 5's peasants, and brings one more foe into the fight.
  const six = await join("Player 6");
  const seating = gm.page.locator("#tact-seating");
  await gm.press("Seating");
  await gm.click(seating.getByLabel("Give ownership with the seat"));
  for (const name of ["Sim", "Tansy"]) await gm.click(seating.getByLabel(`Select ${name}`));
  await gm.press("Move the ticked to Player 6");
  await gm.click(seating.locator("[data-action=close]"));
  expect(await six.rows()).toHaveLength(12);
  await gm.press("Next Round");
  await gm.passTurnTo("Sim");
  await six.press("Switch-Out", six.row("Sim"));
  await six.press("Step in", six.entry("Tansy"));
  await gm.use("Deal 8 damage", "Tansy");
  await six.press("Stand", six.row("Tansy"));
  await gm.use("Deal 1 damage", "Tansy");
  await gm.fixDice(9);
  await six.press("Roll", six.lastCard());

  // The peasants win through, rank by rank.
  const foesIn = async () => (await gm.rows()).filter((name) => /Beastman|Champion/.test(name));
  for (let waves = 0; waves < 5 && (await foesIn()).length > 0; waves += 1) {
    await gm.select(...(await foesIn()));
    await gm.press("Deal 8 damage");
  }
  await world.settled();
  expect(await finish(gm)).toMatch(/Ada.*Edda.*Tansy/s);
  expect([await gm.read("Ada", HP), await gm.read("Tansy", STAMINA), await gm.read("Finn", STAMINA)]).toEqual([
    1, 16, 8,
  ]);
}

const at = (column, row) => ({ x: column * 100, y: row * 100, displayName: 50 });
const BOSS_FIGHT = [
  { name: "Brand", player: "Player 1", level: 3, hp: 18, initiative: 20, token: at(3, 1) },
  { name: "Torchbearer", player: "Player 1", token: at(1, 1) },
  { name: "War dog", player: "Player 1", type: "NPC", hp: 9, token: at(1, 2) },
  { name: "Isolde", player: "Player 2", level: 3, hp: 9, initiative: 15, token: at(3, 4) },
  { name: "Man-at-arms", player: "Player 2", hp: 6, token: at(1, 3) },
  { name: "Porter", player: "Player 2", token: at(1, 4) },
  { name: "Ghoul", copyOf: "Ghoul", hp: 8, initiative: 10, token: at(4, 4) },
  { name: "Wyrm", hp: 9, stamina: 14, initiative: 5, token: at(4, 1) },
  ...[1, 2].map((n) => ({ name: `Cultist ${n}`, copyOf: "Cultist", late: true, token: at(7, n + 1) })),
].map((member) => ({
  ...member,
  items: [
    {
      name: "Weapon",
      type: "weapon",
      system: { melee: true, equipped: true, toHit: "+0", damage: "1d4", damageWeapon: "1d4" },
    },
  ],
}));

async function playBossFight({ version, system }) {
  const { world, join } = await openPracticeTable({ version, system, settings, world: "empty" });
  const seeder = await world.join("GM");
  await seeder.run(async () => void (await game.scenes.active.update({ width: 1000, height: 600, padding: 0 })));
  await seeder.run(seatCast, BOSS_FIGHT);
  await seeder.leave();
  const [gm, one, two] = await Promise.all(["GM", "Player 1", "Player 2"].map((name) => join(name)));
  await gm.openBench("Wyrm");
  await gm.press("Give the Door");
  await one.openBench("Brand");
  await one.entry("War dog").dragTo(one.entry("Torchbearer"));
  await gm.press("Begin Combat");

  // Having struck, Brand has no turn left to switch with.
  await one.attack("Brand", GRAZES);
  expect(await gm.read("Wyrm", HP)).toBe(8);
  expect(await one.row("Brand").locator("[data-tact=switchOut]").getAttribute("aria-description")).toContain(
    "already acted",
  );

  // The ghoul paralyses Isolde, and her hireling steps in.
  await gm.passTurnTo("Ghoul");
  await gm.attack("Ghoul", GRAZES);
  await gm.toggleStatus("Isolde", "paralysis");
  expect(await two.standings("Isolde", "Man-at-arms")).toEqual(["incapacitated", "active"]);
  expect(await two.marker("Isolde")).toEqual(["incapacitated"]);

  // The wyrm's venom is part effect, part words.
  await gm.passTurnTo("Wyrm");
  await gm.use("Poison (3 rounds)", "Brand");
  await one.press("Orders and notes", one.row("Brand").locator(".tact-inline"));
  await one.details.getByLabel("New note").fill("Fort DC 14 or lose 1d4 Stamina");
  await one.press("Add", one.details);
  await one.click(one.details.locator("[data-action=close]"));

  // It breathes. Brand's tap waits for the fire, which spares the dog who follows him.
  await gm.select("Brand", "Man-at-arms");
  await gm.press("Threaten an area");
  await one.press("Tap-Out", one.row("Brand"));
  expect(await gm.standing("Brand")).toBe("active");
  await gm.press("Deal 8 damage");
  expect(await gm.standings("Brand", "War dog")).toEqual(["tapped", "active"]);
  expect([await gm.read("Brand", HP), await gm.read("War dog", HP)]).toEqual([10, 9]);
  expect(await one.entry("Brand").textContent()).toContain("Poison, paused (3 rounds left)");

  // The man-at-arms, at 0 HP, surrenders.
  await two.press("Surrender", two.row("Man-at-arms"));
  await gm.photograph("surrender");
  await gm.press("Accept", gm.lastCard());
  expect(await gm.standings("Man-at-arms", "Porter")).toEqual(["tapped", "active"]);

  // Cultists arrive, and wait until the ghoul falls. Isolde can move again.
  for (const name of ["Cultist 1", "Cultist 2"]) {
    await gm.openHud(name);
    await gm.press("Toggle Combat", gm.hud);
    await gm.type("Escape");
  }
  expect(await one.rows()).toEqual(["War dog", "Porter", "Ghoul", "Wyrm"]);
  await gm.press("Next Round");
  await gm.toggleStatus("Isolde", "paralysis");
  await one.attack("War dog", HITS_HARD);
  await one.press("End Turn");
  await two.press("Switch-Out", two.row("Porter"));
  await two.press("Step in", two.entry("Isolde"));
  await gm.use("Deal 8 damage", "Ghoul");
  expect(await one.rows()).toEqual(["War dog", "Isolde", "Cultist 1", "Wyrm"]);

  // The wyrm stands at Death's Door, and fails its roll. The cultists flee.
  await gm.press("Next Round");
  await one.attack("War dog", HITS_HARD);
  expect([await one.standing("Wyrm"), await gm.read("Wyrm", HP)]).toEqual(["active", 0]);
  await one.attack("War dog", GRAZES);
  await gm.fixDice(15);
  await gm.press("Roll", gm.row("Wyrm"));
  expect(await one.lastCard().textContent()).toContain("Wyrm dies");
  for (const name of ["Cultist 1", "Cultist 2"]) {
    await gm.pause();
    await gm.press("Tap-Out", gm.row(name));
  }
  expect(await finish(gm)).toMatch(/(?=.*Poison)(?=.*Fort DC 14 or lose 1d4 Stamina)(?=.*Man-at-arms)/s);
}

describeOnEachSystem(
  (system) => {
    test("a funnel is played by clicks alone, while one player drops out and one joins late", LONG, () =>
      playFunnel(system),
    );
    test("a level-3 boss fight is played by clicks alone", LONG, () => playBossFight(system));
  },
  ({ version }) => version === 14,
);
