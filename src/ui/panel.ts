import { secondRuleSet } from "../combat/second-rule-set";
import { isEnabled, readFight } from "../storage/fight";
import { localize } from "../compat/i18n";
import { looseBenches } from "./bench";
import { actionButton, type Button, button, type ViewContext } from "./buttons";
import { surprisePrompts, wavePrompts } from "./foe-roles";
import { labelOf } from "./numbering";

/** Once the fight has begun these lose their labels, so that the line holds Undo in any language. */
const setUpButton = (name: string, icon: string, { started }: Combat.Implementation) => ({
  ...actionButton(name, icon),
  iconOnly: started,
});

/** One Undo button for both TACT and Tactics. */
function undoButton(combat: Combat.Implementation, viewContext: ViewContext | undefined): Button | Button[] {
  const latest = secondRuleSet()?.latestAction(combat)?.name;
  if (latest) {
    const [label, hint] = [localize("button.undo.label"), localize("button.undo.hint", { action: latest })];
    return { name: "undo", icon: "fa-rotate-left", label, hint, refused: false, command: '{"type":"undo"}' };
  }
  if (!viewContext?.begun) return [];
  const last = viewContext.fight.history.at(-1);
  const action = last ? localize(`undo.${last.type}`, { name: labelOf(last.character) }) : "";
  return button(viewContext, "undo", "fa-rotate-left", { type: "undo" }, { action });
}

/** Template data for the panel above the tracker's rows. */
export function panelContext(combat: Combat.Implementation, viewContext: ViewContext | undefined) {
  const { isGM } = game.user;
  const reading = readFight(combat);
  const on = isEnabled(combat);
  const beaten = isGM && viewContext?.begun ? viewContext.fight.beaten : null;
  return {
    toggle: isGM && {
      on,
      hint: localize(`toggle.${on ? "on" : "off"}${combat.started ? "Running" : ""}`),
      command: JSON.stringify({ type: "enable", on: !on }),
    },
    buttons: isGM
      ? [
          viewContext ? setUpButton("seating", "fa-chair", combat) : [],
          setUpButton("forecast", "fa-chart-column", combat),
          undoButton(combat, viewContext),
        ].flat()
      : [],
    fault: reading.state === "unreadable" && localize(`refusal.${reading.reason}`, { detail: reading.detail }),
    noGM: viewContext?.begun === true && !game.users.activeGM,
    beaten: beaten && localize(`beaten.${beaten}`),
    prompts: viewContext ? [...surprisePrompts(viewContext), ...wavePrompts(viewContext)] : [],
    benches: viewContext ? looseBenches(viewContext) : [],
  };
}
