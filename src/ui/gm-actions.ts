import { findToken } from "../combat/lookup";
import { send } from "../socket/send";
import { fightOf } from "../storage/fight";
import { tokenFrom, tokenUuidOf } from "../compat/documents";
import { notify } from "../compat/i18n";
import { actionButton } from "./buttons";
import { characterAt, onClick } from "./clicks";

/** The character that a button is for. Before Begin there is no fight to command, so it also returns their row. */
function subjectOf(combatId: string, character: string) {
  const combat = game.combats.get(combatId);
  const row =
    combat && !fightOf(combat) ? combat.combatants.find((each) => tokenUuidOf(each) === character) : undefined;
  return { character, row };
}

export const areaThreatButton = () => ({ ...actionButton("threatenArea", "fa-bolt"), iconOnly: true });

/**
 * R13, R16: threatens the Active among the targeted tokens, or else the selected.
 * The selected one is often the attacker.
 */
async function threatenArea(combat: string): Promise<void> {
  const marked = game.user.targets.size > 0 ? [...game.user.targets] : (canvas.tokens?.controlled ?? []);
  const targets = marked.map(({ document }) => document.uuid).filter((id) => findToken(id)?.standing === "active");
  if (targets.length === 0) notify("warn", "notice.nobodyMarked");
  else await send(combat, { type: "threaten", targets });
}

async function remove(combat: string, button: HTMLElement): Promise<void> {
  const { character, row } = subjectOf(combat, characterAt(button));
  await (row ? row.delete() : send(combat, { type: "remove", character }));
}

export async function revealFoe(combat: string, character: string): Promise<void> {
  const { row } = subjectOf(combat, character);
  await tokenFrom(character)?.update({ hidden: false });
  await (row ? row.update({ hidden: false }) : send(combat, { type: "conceal", character, on: false }));
}

export function registerGMActions(): void {
  onClick("threatenArea", threatenArea, { guarded: true });
  onClick("remove", remove, { guarded: true });
  onClick("reveal", (combat, button) => revealFoe(combat, characterAt(button)), { guarded: true });
  onClick("endCombat", (combat) => game.combats.get(combat)?.endCombat());
}
