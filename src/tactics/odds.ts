import * as v from "valibot";
import { odds, OddsOptionsSchema, readData, samples } from "../rules/tactics";
import { sheetOf } from "../storage/tactics/sheet";
import { libraryOf } from "../storage/tactics/library";
import { localize, textOf, translate } from "./i18n";

const Given = v.object({ options: OddsOptionsSchema });

/** A sample's id always means the sample. Any other is looked for among the world's powers that this user may see. */
export function oddsOf(powerId: unknown, options: unknown) {
  const id = String(powerId).trim().toLowerCase();
  const sheets = game.actors.filter((actor) => actor.testUserPermission(game.user, "OBSERVER")).map(sheetOf);
  const known = [...samples(translate).powers, ...libraryOf().powers, ...sheets.flatMap((each) => each?.powers ?? [])];
  const power = known.find((each) => each.id === id);
  if (!power) throw new RangeError(localize("Notice.unknownPower", { id }));
  const read = readData(Given, { options: options ?? {} });
  if (!read.ok) throw new RangeError(textOf(read.message));
  return odds(power, read.value.options);
}
