/* global actor */
import { expect } from "vitest";
import { isCurrent } from "./support.js";

export const HP = "system.attributes.hp.value";

const onBar = ([name, hp]) =>
  actor(name)
    .modifyTokenAttribute("attributes.hp", hp, false, true)
    .then(() => {});

/** A miss and its unused damage, a d100 that strays, the only ally, and a hit on that ally. */
const STRAY_SHOT = [2, 1, 5, 1, 18];

async function applyByHand(gm, name) {
  expect((await gm.inFight(name)).threats, `the blow aimed at ${name}`).toBe(1);
  await gm.chatMenu(name, 3);
}

/**
 * Every way to deal a victim 3 damage. `deal` gets the GM, the victim with its `owner`, `foe` and `hp`, and the world's
 * automation. One that `stopsAtZero` types a new HP that cannot be negative, so at 0 HP it says nothing.
 */
export const ROUTES = [
  {
    name: "an attack",
    async deal(gm, { name, foe }, { autoApply }) {
      await gm.attack(foe, name, 15);
      if (!autoApply) await applyByHand(gm, name);
    },
  },
  {
    name: "friendly fire",
    exists: (system) => isCurrent(system) || Boolean(system.qol),
    async deal(gm, { name, foe }, { autoApply, qol }) {
      await gm.attack("Archer", foe, ...STRAY_SHOT);
      if (qol) {
        // dcc-qol picks the ally without a die.
        await gm.aim([], 5, 18);
        await gm.press("friendlyFire");
        await gm.press("damage");
      }
      if (!autoApply) await applyByHand(gm, name);
    },
  },
  { name: "the chat menu", deal: (_gm, { name, owner }) => owner.chatMenu(name, 3) },
  { name: "the HP dialog, with a sign", deal: (_gm, { name, owner }) => owner.hpDialog(name, "-3") },
  {
    name: "the HP dialog, with no sign",
    stopsAtZero: true,
    deal: (_gm, { name, owner, hp }) => owner.hpDialog(name, String(Math.max(0, hp - 3))),
  },
  { name: "the sheet", deal: (_gm, { name, owner, hp }) => owner.editSheet(name, HP, hp - 3) },
  { name: "a macro's update", deal: (gm, { name, hp }) => gm.update(name, { [HP]: hp - 3 }) },
  { name: "the token bar, with a sign", deal: (_gm, { name, owner }) => owner.typeOnBar(name, -3) },
  {
    name: "the token bar, with no sign",
    stopsAtZero: true,
    deal: (gm, { name, hp }) => gm.run(onBar, [name, Math.max(0, hp - 3)]),
  },
];
