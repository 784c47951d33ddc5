import { followWorld } from "../referee/tactics/follow";
import { TacticsForecast } from "../rules/combined/forecast";
import type { Amendment } from "../rules/forecast/sheet";
import { savedOf, unsaved } from "../storage/tactics/encounter";
import { uses } from "./settings";
import { stateWith } from "./state";

/** What Tactics adds to a forecast of this encounter. */
export function amendmentFor(combat: Combat.Implementation): Amendment {
  // What is saved may be behind the tracker, if no GM has synced it yet.
  const { encounter } = followWorld(combat, (savedOf(combat) ?? unsaved(combat)).encounter, []);
  const tactics = new TacticsForecast(stateWith(combat, encounter));
  return {
    alternate: tactics.alternate,
    amend: (id, sheet) => tactics.amend(id, sheet, uses("Attacks") && game.system.id === "dcc"),
  };
}
