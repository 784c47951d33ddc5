import * as v from "valibot";
import { dataOf, FORMAT, readOrThrow, read, versioned } from "../reading";
import { settingOf } from "../../compat/versions";
import {
  liminalVoid,
  merged,
  type Preset,
  PowerSchema,
  PresetSchema,
  type Sheet,
  valiantHorizon,
} from "../../rules/tactics";
import { translate } from "../../tactics/i18n";

/** What a world keeps outside any character. `game` is the preset that new sheets and encounters start from. */
const Library = versioned({
  game: v.nullable(v.string()),
  presets: v.array(PresetSchema),
  powers: v.array(PowerSchema),
});
export type Library = v.InferOutput<typeof Library>;

const EMPTY: Library = { format: FORMAT, game: null, presets: [], powers: [] };

export const readLibrary = () => read(Library, settingOf("tact", "tacticsLibrary"));

export const libraryOf = () => dataOf(readLibrary()) ?? EMPTY;

export async function saveLibrary(changes: Partial<Library>): Promise<void> {
  await game.settings.set("tact", "tacticsLibrary", { ...(readOrThrow(readLibrary()) ?? EMPTY), ...changes });
}

export const presets = () => merged([valiantHorizon(translate), liminalVoid(translate)], libraryOf().presets);

export const presetNamed = (id: unknown): Preset | undefined => presets().find((preset) => preset.id === id);

export const worldGame = () => presetNamed(libraryOf().game);

/** The names behind the ids in a sheet's powers. */
export const namesFor = (sheet: Sheet | null) => [
  ...(sheet?.resources ?? []),
  ...(presetNamed(sheet?.preset)?.harmTypes ?? []),
  ...presets().flatMap(({ harmTypes }) => harmTypes),
];
