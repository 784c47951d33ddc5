import { nameOf } from "../foundry/lookup";
import { isEnabled, readFight } from "../foundry/storage/fight";
import { say } from "../host/words";
import { looseBenches } from "./bench";
import { button, type Sight } from "./buttons";

const seatingButton = () => ({
  name: "seating",
  icon: "fa-chair",
  label: say("button.seating.label"),
  hint: say("button.seating.hint"),
});

function undoButton(sight: Sight) {
  const last = sight.fight.history.at(-1);
  const action = last ? say(`undo.${last.type}`, { name: nameOf(last.character) ?? "" }) : "";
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
    buttons: isGM && sight ? [seatingButton(), ...(sight.begun ? [undoButton(sight)] : [])] : [],
    fault: reading.state === "unreadable" && say(`refusal.${reading.reason}`, { detail: reading.detail }),
    noGM: sight?.begun === true && !game.users.activeGM,
    beaten: beaten && say(`beaten.${beaten}`),
    benches: sight ? looseBenches(sight) : [],
  };
}
