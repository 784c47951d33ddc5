import { newSheet } from "../data/sheet";
import type { Translate } from "../phrase";
import { liminalVoid, namer } from "./presets";

const gives = (status: object) => ({ type: "status", status });

export function engineer(translate: Translate) {
  const named = namer(translate);
  const carried = (id: string, value: number) => ({ ...named(id), value, max: 99, takesSlots: true });
  return newSheet(liminalVoid(translate), {
    name: named("engineer").name,
    // Ours: the Engineer's 10 Slots include the 2 from the coveralls.
    slots: 8,
    resources: [
      carried("stims", 4),
      carried("chargers", 4),
      carried("ammo-packs", 0),
      { ...named("charges"), value: 8, max: 8 },
      // Ours: room for 8 Ammo, for when the Engineer finds a gun.
      { ...named("ammo"), value: 0, max: 8 },
    ],
    refills: [
      { ...named("stim-endurance"), spends: "stims", restores: "endurance", amount: "low" },
      { ...named("stim-health"), spends: "stims", restores: "health", amount: 1 },
      { ...named("charger"), spends: "chargers", restores: "charges", amount: "high" },
      { ...named("ammo-pack"), spends: "ammo-packs", restores: "ammo", amount: "mid" },
    ],
    traits: [
      {
        ...named("coveralls"),
        kind: "outfit",
        statuses: [
          { type: "slots", amount: 2 },
          { type: "vulnerable", to: "hazard" },
        ],
      },
      { ...named("coolheaded"), statuses: [{ type: "noEscalationPenalty" }] },
    ],
    powers: [
      {
        ...named("disrupting-jolt"),
        kind: "standard",
        role: "break",
        harmType: "energy",
        cost: { resource: "charges", amount: 1 },
        lines: [
          { effects: [{ type: "harm", amount: "low" }] },
          { min: 11, effects: [gives({ type: "advantage", on: "against", rolls: "attacks", party: "sourceAllies" })] },
          { min: 13, effects: [{ type: "harm", amount: "mid" }] },
        ],
      },
      {
        ...named("supercharge"),
        kind: "power",
        role: "boost",
        targets: "selfOrAlly",
        cost: { resource: "charges", amount: 3 },
        lines: [
          { effects: [gives({ type: "advantage", amount: 2, rolls: "attacks", only: "energy" })] },
          { min: 11, effects: [gives({ type: "stepsHarm", steps: 1, only: "energy" })] },
          { min: 13, effects: [{ type: "extend" }] },
        ],
      },
    ],
  });
}
