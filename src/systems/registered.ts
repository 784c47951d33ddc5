import * as v from "valibot";
import type { SystemAdapter } from "./adapter";
import { attempt, type Description } from "./registry";
import { adapterFor } from "./unknown";

const Kind = v.picklist(["pc", "npc", "group"]);

/** Builds an adapter from what another package registered, with defaults for whatever is left out. */
export function adapterFrom(description: Description): SystemAdapter {
  const { incapacitating, kind, isBeneficial, fighter, hp, maxHp, score, scoreName, level = null } = description;
  const usual = adapterFor(() => ({ hp, maxHp, score, scoreName, level }));
  return {
    ...usual,
    fighter,
    incapacitating: incapacitating ?? usual.incapacitating,
    kind(actor) {
      const answer = attempt(kind, actor);
      return v.is(Kind, answer) ? answer : usual.kind(actor);
    },
    isBeneficial(effect) {
      const answer = attempt(isBeneficial, effect);
      return typeof answer === "boolean" ? answer : usual.isBeneficial(effect);
    },
  };
}
