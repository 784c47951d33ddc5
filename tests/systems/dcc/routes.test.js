/* global token, actor, tact */
import { expect, test } from "vitest";
import { describeOnEachSystem, describeWithQol } from "../../support/systems.js";
import { HP, ROUTES } from "./routes.js";
import { isCurrent, sitDownTo, weapon } from "./support.js";

const SWITCHES = ["clock", "autoApply", "autoDead", "log"];

const at = (x, y) => ({ x: x * 100, y: y * 100 });

/** Each victim is the last of their roster, and stands beside one foe. The Death Clock is for PCs, and auto-dead for NPCs. */
const castAt = (level) => [
  { name: "Hero", player: "Player 1", hp: 5, level, token: at(1, 1) },
  { name: "Dog", player: "Player 2", type: "NPC", hp: 5, token: at(6, 1) },
  { name: "Archer", player: "Player 3", items: [weapon({ melee: false })], token: at(4, 4) },
  { name: "G1", copyOf: "Goblin", items: [weapon()], token: at(2, 1) },
  { name: "G2", copyOf: "Goblin", token: at(7, 1) },
];

/** Every choice of the switches that this system has. dcc-qol has auto-apply and auto-dead of its own. */
function combinations(system) {
  const present = isCurrent(system) ? SWITCHES : system.qol ? ["autoApply", "autoDead"] : [];
  return present.reduce((all, name) => all.flatMap((on) => [on, [...on, name]]), [[]]);
}

const settingsFor = ({ clock, autoApply, autoDead, log }) => ({
  "dcc.enableDeathClock": clock,
  "dcc.autoApplyDamage": autoApply,
  "dcc.autoApplyDeadStatus": autoDead,
  "dcc.enableAbilityScoreLog": log,
  "dcc.automateFriendlyFire": true,
  "dcc-qol.automateDamageApply": autoApply,
  "dcc-qol.automateNPCDeathStatus": autoDead,
});

const look = (name) => ({
  hp: actor(name).system.attributes.hp.value,
  standing: tact.standing(token(name)),
  effects: actor(name).effects.size,
  owedRolls: tact.owedRolls(token(name)),
});

async function mend(name) {
  if (tact.owedRolls(token(name)) > 0) await tact.dismissRoll(token(name));
  await actor(name).update({ "system.attributes.hp.value": 5 });
}

function everyRoute(system) {
  for (const on of combinations(system)) {
    test(`every route gives the same wounds, with these on: ${on.join(", ") || "none"}`, async () => {
      const automation = { ...Object.fromEntries(SWITCHES.map((name) => [name, on.includes(name)])), qol: system.qol };
      // The clock kills a level-0 character and starts for any other, so each meets half of the combinations.
      const cast = castAt(automation.autoDead ? 2 : 0);
      const { gm, a, b } = await sitDownTo(system, { cast, settings: settingsFor(automation) });
      const victims = [
        { name: "Hero", owner: a, foe: "G1" },
        { name: "Dog", owner: b, foe: "G2" },
      ];

      // To halve the time, the victims take the routes in turn, and swap when the log is on.
      const victimsOf = (index) => (isCurrent(system) ? [victims[(index + Number(automation.log)) % 2]] : victims);

      for (const [index, route] of ROUTES.filter(({ exists }) => exists?.(system) ?? true).entries()) {
        for (const victim of victimsOf(index)) {
          const seen = [];
          for (const hp of [5, 2, 0]) {
            await route.deal(gm, { ...victim, hp }, automation);
            seen.push(await gm.run(look, victim.name));
          }
          const alive = { standing: "active", effects: 0 };
          expect(seen, `${victim.name}, by ${route.name}`).toEqual([
            { ...alive, hp: 2, owedRolls: 0 },
            { ...alive, hp: 0, owedRolls: 0 },
            { ...alive, hp: 0, owedRolls: route.stopsAtZero ? 0 : 1 },
          ]);
          expect((await gm.inFight(victim.name)).threats).toBe(0);
          await gm.run(mend, victim.name);
        }
      }
      expect(await gm.plainCards()).toEqual([]);
      expect([await gm.stamina("Hero"), await gm.read("Hero", HP)]).toEqual([[11, 11], 5]);

      if (isCurrent(system)) await staminaChange(gm, a, automation);
      // The automation is really running: it still takes a foe.
      await gm.damage("G1", 9);
      expect(await gm.statuses("G1")).toEqual(automation.autoDead ? ["dead"] : []);
    });
  }
}

/** DCC moves HP with Stamina only where it keeps the log. That can bring someone to the Door, but is never a hit. */
async function staminaChange(gm, owner, { log }) {
  const drain = () =>
    game.dcc.logAbilityChange(actor("Hero"), { ability: "sta", change: -3, hpChange: -6 }).then(() => {});
  await owner.run(drain);
  await owner.run(drain);
  expect(await gm.run(look, "Hero")).toEqual({ hp: log ? 0 : 5, standing: "active", effects: 0, owedRolls: 0 });
}

describeOnEachSystem(everyRoute);
describeWithQol(everyRoute);
