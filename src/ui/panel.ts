import { secondRuleSet } from "../foundry/second-rule-set";
import { isEnabled, readFight } from "../foundry/storage/fight";
import { say } from "../host/words";
import { looseBenches } from "./bench";
import { type Button, button, type Sight } from "./buttons";
import { labelOf } from "./numbering";

const seatingButton = () => ({
  name: "seating",
  icon: "fa-chair",
  label: say("button.seating.label"),
  hint: say("button.seating.hint"),
});

/** One button for both rule sets. */
function undoButton(combat: Combat.Implementation, sight: Sight | undefined): Button | Button[] {
  const latest = secondRuleSet.lastAction?.(combat);
  if (latest) {
    const [label, hint] = [say("button.undo.label"), say("button.undo.hint", { action: latest })];
    return { name: "undo", icon: "fa-rotate-left", label, hint, refused: false, command: '{"type":"undo"}' };
  }
  if (!sight?.begun) return [];
  const last = sight.fight.history.at(-1);
  const action = last ? say(`undo.${last.type}`, { name: labelOf(last.character) }) : "";
  return button(sight, "undo", "fa-rotate-left", { type: "undo" }, { action });
}

/** What goes above the tracker's rows. */
export function panelContext(combat: Combat.Implementation, sight: Sight | undefined) {
  const { isGM } = game.user;
  const reading = readFight(combat);
  const on = isEnabled(combat);
  const beaten = isGM && sight?.begun ? sight.fight.beaten : null;
  return {
    toggle: isGM && {
      on,
      hint: say(`toggle.${on ? "on" : "off"}${combat.started ? "Running" : ""}`),
      command: JSON.stringify({ type: "enable", on: !on }),
    },
    buttons: isGM ? [sight ? seatingButton() : [], undoButton(combat, sight)].flat() : [],
    fault: reading.state === "unreadable" && say(`refusal.${reading.reason}`, { detail: reading.detail }),
    noGM: sight?.begun === true && !game.users.activeGM,
    beaten: beaten && say(`beaten.${beaten}`),
    benches: sight ? looseBenches(sight) : [],
  };
}
