import { tokenFrom } from "../../compat/documents";
import { type Character, GM_SEAT } from "../../rules/tact/fight";
import { actorStateOf } from "../../rules/tact/game";
import { hasDoor } from "../../rules/tact/standing";
import { notifyResult } from "../../socket/send";
import { assignRole } from "../assign-role";
import type { ViewContext } from "../buttons";
import { orderButton, roleOptions, wavePrompts } from "../foe-roles";
import { type Board, selectedOn } from "./places";

/** Template data for the controls that only a foe has, in `foe.hbs`. */
export const foeView = (encounter: ViewContext, character: Character) => ({
  door: actorStateOf(encounter, character).score !== null && { on: hasDoor(encounter, character) },
  roles: roleOptions(tokenFrom(character.id)),
});

/** R37: template data for `waves.hbs`, above the GM's foes. */
export const wavesView = (encounter: ViewContext) => ({
  order: orderButton(encounter),
  waves: wavePrompts(encounter).flatMap(({ text, buttons }) => buttons.map((button) => ({ ...button, text }))),
});

/** A role that is chosen for a ticked foe goes to all the ticked foes. */
export async function chooseRole(board: Board, id: string, value: string): Promise<void> {
  const ticked = selectedOn(board).flatMap((place) => (place.seat === GM_SEAT ? place.id : []));
  notifyResult(await assignRole(ticked.includes(id) ? ticked : [id], JSON.parse(value)));
}
