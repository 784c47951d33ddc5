import { findToken, me } from "../foundry/lookup";
import { refusal } from "../foundry/referee/messages";
import { tell } from "../foundry/send";
import { valueAt } from "../host/documents";
import { notify } from "../host/words";
import { findCharacter } from "../rules/tact/game";
import { check } from "../rules/tact/play";
import { openSecondStep, type Sight } from "./buttons";
import { focusSecondStep } from "./focus";
import { activeOf } from "./leaving";
import { redraw } from "./redraw";
import { sightOf } from "./sight";

/** A player's own Active. For the GM, the selected token, or else whoever has the turn. */
function subjectIn(sight: Sight) {
  if (!game.user.isGM) return activeOf(sight, game.user.id);
  const [selected] = canvas.tokens?.controlled ?? [];
  const id = selected?.document.uuid ?? sight.combat.combatant?.token?.uuid;
  return id && findToken(id) ? findCharacter(sight.fight, id) : undefined;
}

function showTracker(): void {
  if (ui.combat.popout?.rendered) return;
  ui.combat.activate();
  if (valueAt(ui, "sidebar.expanded") === false) ui.sidebar.expand();
}

/** A key only opens the picker or the confirmation, so that a slip of the finger costs nothing. */
export function pressLeavingKey(move: "switchOut" | "tapOut"): void {
  const sight = game.combat ? sightOf(game.combat) : undefined;
  const character = sight?.begun ? subjectIn(sight)?.id : undefined;
  if (!sight || !character) return notify("warn", "notice.nobodyActive");
  const proposal = move === "tapOut" ? { type: move, character } : { type: move, character, replacement: null };
  const verdict = check(sight, proposal, me());
  if (!verdict.ok) return void tell(refusal(verdict.reason), proposal);
  showTracker();
  openSecondStep(move, character);
  focusSecondStep();
  redraw();
}
