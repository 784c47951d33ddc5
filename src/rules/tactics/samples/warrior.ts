import { newSheet } from "../data/sheet";
import type { Translate } from "../phrase";
import { namer, valiantHorizon } from "./presets";

const harm = (amount: string) => ({ type: "harm", amount });

export function warrior(translate: Translate) {
  const named = namer(translate);
  const attack = (id: string) => ({ ...named(id), range: "melee", harmType: "weapon" });
  const preset = valiantHorizon(translate);
  return newSheet(preset, {
    name: named("warrior").name,
    level: 1,
    roles: ["attacker", "defender"],
    health: { name: preset.healthName, max: 15 },
    resources: [{ ...named("stamina"), value: 3, max: 3 }],
    refills: [
      { ...named("recover"), spends: "stamina", restores: "health", amount: "high" },
      { ...named("recharge"), spends: "stamina", restores: "uses", amount: "low", half: true },
    ],
    traits: [
      {
        ...named("unignorable"),
        role: "provoke",
        onHarm: [{ type: "status", status: { type: "disadvantage", rolls: "attacks", party: "notSource" } }],
      },
    ],
    powers: [
      {
        ...attack("guardians-strike"),
        kind: "standard",
        role: "lockdown",
        lines: [
          { effects: [harm("low")] },
          // Ours: it lasts through the target's next turn.
          { min: 9, effects: [{ type: "harmAgainOnMove", until: "nextTurn" }] },
          { min: 11, effects: [harm("mid")] },
        ],
      },
      {
        ...attack("shield-bash"),
        kind: "standard",
        role: "break",
        lines: [
          { effects: [harm("low")] },
          { min: 9, effects: [{ type: "status", status: { type: "vulnerable", to: "weapon" } }] },
          { min: 11, effects: [harm("mid")] },
        ],
      },
      {
        ...attack("deathblow"),
        kind: "power",
        role: "spike",
        uses: 1,
        lines: [
          { effects: [harm("mid")] },
          { when: "staggered", effects: [harm("high")] },
          { min: 13, effects: [{ type: "double" }] },
        ],
      },
      {
        ...attack("cleave"),
        kind: "power",
        role: "spread",
        uses: 1,
        // Ours: every enemy in Melee.
        count: "all",
        lines: [
          { effects: [harm("low")] },
          { min: 11, when: "defeats", effects: [{ type: "freeAction", action: "hustle", on: "self" }] },
        ],
      },
      // Ours: this Reaction is not in the SRD.
      {
        ...named("brace"),
        kind: "reaction",
        role: "shield",
        uses: 1,
        targets: "self",
        trigger: { event: "attacked", who: "self" },
        lines: [{ effects: [{ type: "status", status: { type: "resist", to: "melee" }, on: "self" }] }],
      },
    ],
  });
}
