/* global token */
import { expect, test } from "vitest";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { isCurrent, sitDownTo, weapon } from "./support.js";

const at = (x, y) => ({ x: x * 100, y: y * 100 });
const bow = [weapon({ melee: false })];

/** A2, who is Passive, stands beside G1, and the spare G3 beside B1. */
const CAST = [
  { name: "A1", player: "Player 1", initiative: 20, items: bow, token: at(1, 1) },
  { name: "A2", player: "Player 1", hp: 9, token: at(9, 5) },
  { name: "A3", player: "Player 1", token: at(1, 3) },
  { name: "B1", player: "Player 2", hp: 9, initiative: 10, token: at(4, 9) },
  { name: "G1", copyOf: "Goblin", items: bow, hp: 9, initiative: 15, token: at(10, 5) },
  { name: "G2", copyOf: "Goblin", initiative: 5, token: at(15, 1) },
  { name: "G3", copyOf: "Goblin", token: at(5, 9) },
];

const SETTINGS = {
  "dcc.automateFriendlyFire": true,
  "dcc.firingIntoMeleePenalty": true,
  "dcc.autoApplyDamage": true,
  "dcc-qol.automateFriendlyFire": true,
  "dcc-qol.automateFiringIntoMeleePenalty": true,
  "dcc-qol.automateDamageApply": true,
  "tact.tradePlaces": false,
};

/** A miss and its unused damage, a d100 that strays, the first ally, and a hit on that ally. */
const STRAY_SHOT = [2, 1, 5, 1, 18];

const place = (gm, name, to) => gm.run(async ([name, to]) => void (await token(name).update(to)), [name, to]);

/** Misses, and gives the penalty on that roll and whether the shot could stray. */
async function miss(user, shooter, target) {
  const before = await user.run(() => game.messages.size);
  await user.attack(shooter, target, ...STRAY_SHOT);
  return user.run((before) => {
    const cards = game.messages.contents.slice(before);
    const [roll] = cards.find(({ flags }) => flags.dcc?.isToHit).rolls;
    const strays = cards.some(({ flags }) => flags.dcc?.isFriendlyFire || flags.dccqol?.showFriendlyFireButton);
    return { penalty: roll.total - roll.dice[0].total, strays };
  }, before);
}

const CLEAR = { penalty: 0, strays: false };
const INTO_MELEE = { penalty: -1, strays: true };

function bystanders(system) {
  const sit = (options) => sitDownTo(system, { cast: CAST, settings: SETTINGS, ...options });

  test("a Passive, tapped or dead ally gives no penalty and draws no stray shot, and an Active one does", async () => {
    const { gm, a } = await sit({ cast: [...CAST, { name: "B2", player: "Player 2", token: at(4, 12) }] });
    expect(await miss(a, "A1", "G1")).toEqual(CLEAR);
    await place(gm, "B1", at(11, 5));
    expect(await miss(a, "A1", "G1")).toEqual(INTO_MELEE);
    await gm.api("tapOut", "B1");
    expect([await gm.standing("B1"), await miss(a, "A1", "G1")]).toEqual(["tapped", CLEAR]);
    await gm.status("A2", "dead");
    expect([await gm.standing("A2"), await miss(a, "A1", "G1")]).toEqual(["dead", CLEAR]);
    expect(await a.run(() => ["A2", "B1"].map((name) => token(name).disposition))).toEqual([1, 1]);
  });

  test("a stray shot picks among the Active alone", async () => {
    const { gm, a } = await sit();
    await place(gm, "B1", at(11, 5));
    await miss(a, "A1", "G1");
    if (system.qol) {
      const allies = await gm.run(() => game.messages.contents.findLast(({ flags }) => flags.dccqol).flags.dccqol);
      expect(allies.friendliesInMelee.map(({ name }) => name)).toEqual(["B1"]);
    } else {
      expect([await gm.hp("A2"), await gm.hp("B1")]).toEqual([9, 6]);
    }
  });

  test("a benched foe does not hinder the foes' archers", async () => {
    const { gm } = await sit();
    expect(await miss(gm, "G1", "B1")).toEqual(CLEAR);
    await place(gm, "G2", at(3, 9));
    expect(await miss(gm, "G1", "B1")).toEqual(INTO_MELEE);
  });

  test("a neutral shooter is not hindered by anyone's bench", async () => {
    const { gm, a } = await sit();
    await place(gm, "A1", { disposition: 0 });
    expect(await miss(a, "A1", "G1")).toEqual(CLEAR);
  });

  test("outside a fight everyone counts, as DCC has it", async () => {
    const { gm, a } = await sit({ begin: false });
    await gm.status("A2", "dead");
    expect(await miss(a, "A1", "G1")).toEqual(INTO_MELEE);
  });
}

describeOnEachSystem(bystanders, isCurrent);
describeWithQol(bystanders);
