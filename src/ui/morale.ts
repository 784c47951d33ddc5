import { groupName, kindName, signed } from "../chat/morale-lines";
import { tokenFrom } from "../compat/documents";
import { localize, notify } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { MORALE_DC, moraleGroups, waverers } from "../rules/tact/morale";
import { isActive } from "../rules/tact/standing";
import { send } from "../socket/send";
import { saveFearless } from "../storage/foes";
import { actionButton, type Button, button } from "./buttons";
import { characterAt, onClick } from "./clicks";

/** DCC's range for a situational modifier. */
const MODIFIERS = [4, 3, 2, 1, 0, -1, -2, -3, -4].map((value) => ({
  value,
  label: signed(value),
  selected: value === 0,
}));

const idsOf = (foes: readonly Character[]) => foes.map(({ id }) => id);

const fleeButtons = (view: View, name: string, foes: readonly Character[]): Button[] =>
  foes.length > 0
    ? [button(view, name, "fa-person-running", { type: "flee", characters: idsOf(foes) }, { count: foes.length })]
    : [];

export const restFleeButtons = (view: View) => fleeButtons(view, "restFlee", waverers(view));

/** R39: template data for the buttons on a morale card. Before a roll, "They flee" means the Active foes. */
export function moraleOffer(view: View) {
  const { open, failed } = view.fight.morale ?? {};
  const all = game.user.isGM && open ? waverers(view) : [];
  if (all.length === 0) return false;
  const groups = failed ? [] : moraleGroups(view);
  const rolls = groups.some(({ will }) => will !== null);
  const fleeing = all.filter((foe) => (failed ? failed.includes(foe.id) : isActive(view.fight, foe)));
  return {
    morale: groups.length > 0 && {
      groups: groups.map(({ foes, will }) => ({
        id: foes[0].id,
        name: groupName(idsOf(foes)),
        will: will === null ? "" : localize("morale.will", { will: signed(will) }),
        button: actionButton("neverChecks", "fa-ban", { name: kindName(foes[0].id) }),
      })),
      modifiers: rolls && MODIFIERS,
      roll: actionButton("rollMorale", "fa-dice-d20", { dc: MORALE_DC }),
    },
    buttons: [...fleeButtons(view, failed ? "theyFlee" : "activeFlee", fleeing), ...restFleeButtons(view)],
  };
}

async function rollMorale(combat: string, clicked: HTMLElement): Promise<void> {
  const modifier = Number(clicked.closest(".tact-morale")?.querySelector("select")?.value ?? 0);
  await send(combat, { type: "rollMorale", modifier });
}

async function neverCheck(_combat: string, clicked: HTMLElement): Promise<void> {
  const token = tokenFrom(characterAt(clicked));
  if (!token) return;
  await saveFearless(token, true);
  notify("info", "morale.marked", { name: kindName(token.uuid) });
}

export function registerMoraleActions(): void {
  onClick("rollMorale", rollMorale, { guarded: true });
  onClick("neverChecks", neverCheck, { guarded: true });
}
