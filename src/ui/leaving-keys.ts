import { findToken, currentSender } from "../combat/lookup";
import { refusal } from "../socket/messages";
import { notifyResult } from "../socket/send";
import { notify } from "../compat/i18n";
import { findCharacter } from "../rules/tact/game";
import { check } from "../rules/tact/play";
import { expandBar } from "./bar";
import { openSecondStep, type ViewContext } from "./buttons";
import { focusSecondStep } from "./focus";
import { activeOf } from "./leaving";
import { redraw } from "./redraw";
import { viewContextOf } from "./view-context";

/** Whom the key acts on: a player's Active character, or the GM's selected token, or else whoever has the turn. */
function subjectIn(viewContext: ViewContext) {
  if (!game.user.isGM) return activeOf(viewContext, game.user.id);
  const [selected] = canvas.tokens?.controlled ?? [];
  const id = selected?.document.uuid ?? viewContext.combat.combatant?.token?.uuid;
  return id && findToken(id) ? findCharacter(viewContext.fight, id) : undefined;
}

function showTracker(): void {
  // The GM's bar has only the row whose turn it is, which may not be the one meant.
  if (ui.combat.popout?.rendered || (!game.user.isGM && expandBar())) return;
  ui.combat.activate();
  if (!ui.sidebar.expanded) ui.sidebar.expand();
}

/** A key only opens the picker or the confirmation, so that a mistyped key costs nothing. */
export function pressLeavingKey(move: "switchOut" | "tapOut"): void {
  const viewContext = game.combat ? viewContextOf(game.combat) : undefined;
  const character = viewContext?.begun ? subjectIn(viewContext)?.id : undefined;
  if (!viewContext || !character) return notify("warn", "notice.nobodyActive");
  const proposal = move === "tapOut" ? { type: move, character } : { type: move, character, replacement: null };
  const verdict = check(viewContext, proposal, currentSender());
  if (!verdict.ok) return void notifyResult(refusal(verdict.reason), proposal);
  showTracker();
  openSecondStep(move, character);
  focusSecondStep();
  redraw();
}
