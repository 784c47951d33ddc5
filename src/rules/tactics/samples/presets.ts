import * as v from "valibot";
import { PresetSchema } from "../data/preset";
import type { Translate } from "../phrase";

/** A sample is named in the world's language when it is created, and is not translated again. */
export const namer = (translate: Translate) => (id: string) => ({ id, name: translate(`TACTICS.Sample.${id}`) });

export function valiantHorizon(translate: Translate) {
  const named = namer(translate);
  return v.parse(PresetSchema, {
    ...named("valiant-horizon"),
    healthName: named("vigor").name,
    harmTypes: ["weapon", "spell"].map(named),
    defeat: "brief",
    rounds: { type: "phased" },
  });
}

/** Ours: being Staggered brings no penalty until a GM adds one. */
export function liminalVoid(translate: Translate) {
  const named = namer(translate);
  return v.parse(PresetSchema, {
    ...named("liminal-void"),
    healthName: translate("TACTICS.Pool.health"),
    enduranceName: translate("TACTICS.Pool.endurance"),
    harmTypes: ["kinetic", "ballistic", "energy", "hazard"].map(named),
    defeat: "lasting",
    escalationHindersTasks: true,
    rounds: { type: "popcorn", turns: 1, activations: 1 },
  });
}
