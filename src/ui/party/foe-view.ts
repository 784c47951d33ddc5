import type { Character } from "../../rules/tact/fight";
import { actorStateOf } from "../../rules/tact/game";
import { hasDoor } from "../../rules/tact/standing";
import type { ViewContext } from "../buttons";

/** Template data for the controls that only a foe has, in `foe.hbs`. */
export const foeView = (encounter: ViewContext, character: Character) => ({
  door: actorStateOf(encounter, character).score !== null && { on: hasDoor(encounter, character) },
});
