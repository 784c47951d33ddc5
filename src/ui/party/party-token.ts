import { localize } from "../../compat/i18n";
import { system } from "../../systems";
import type { Prompt, ViewContext } from "../buttons";

/** R7: offers the GM Start a fight, for an encounter that has a Party token in it and has not begun. */
export function partyTokenPrompt(viewContext: ViewContext | undefined): Prompt | false {
  if (!game.user.isGM || !viewContext || viewContext.begun) return false;
  const isParty = ({ actor }: Combatant.Implementation) => !!actor && system().kind(actor) === "group";
  const [label, hint] = [localize("party.start"), localize("party.startHint")];
  return (
    viewContext.combat.combatants.some(isParty) && {
      kind: "party",
      icon: "fa-people-group",
      text: localize("party.inEncounter"),
      buttons: [{ name: "startFight", icon: "fa-hand-fist", label, hint, refused: false }],
    }
  );
}
