import { openHooks } from "../compat/versions";
import { escalationOf, standingOf } from "../rules/tactics";
import { uses } from "./settings";
import { localize } from "./i18n";
import { situationOf } from "./state";

/** Ours: by the GM's choice, Escalation is added to PCs' DCC attack rolls. DCC calls this hook for nothing else. */
export function escalateAttacks(): void {
  openHooks.on("dcc.modifyAttackRollTerms", (terms, actor) => {
    const uuid = actor instanceof Actor ? actor.uuid : undefined;
    if (!uses("Attacks") || !Array.isArray(terms) || typeof uuid !== "string") return;
    const { id, state } = situationOf(uuid);
    const escalation = standingOf(state, id)?.side === "pcs" ? escalationOf(state.encounter) : 0;
    if (escalation > 0) terms.push({ type: "Modifier", label: localize("Escalation"), formula: `+${escalation}` });
  });
}
