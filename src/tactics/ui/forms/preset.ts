import {
  DEFEATS,
  freeId,
  harmTypesInPower,
  harmTypesInSheet,
  idFor,
  merged,
  mergeFields,
  type Preset,
  PresetSchema,
  RANGES,
  readData,
  ROUND_TYPES,
} from "../../../rules/tactics";
import { editedCopiesOf, nameOfActor } from "../../library";
import { libraryOf, presetNamed, presets, saveLibrary } from "../../../storage/tactics/library";
import { sheetOf } from "../../../storage/tactics/sheet";
import { localize } from "../../i18n";
import {
  type Choice,
  choice,
  type Data,
  dataIn,
  draftId,
  entriesOf,
  type Field,
  type Layout,
  listIn,
  textIn,
  withIds,
  wordsOf,
} from "./fields";
import { openForm } from "./form";
import { statusLayout } from "./status";

export const ONE_OR_TWO = ["1", "2"].map((value) => ({ value, label: value }));

export const roundsLayout: Layout = ({ type }) => [
  choice("type", wordsOf("RoundType", ROUND_TYPES), { label: localize("Field.roundType") }),
  ...(type === "popcorn" ? [choice("turns", ONE_OR_TWO), choice("activations", ONE_OR_TWO)] : []),
];

/** What a sheet copies from its preset. */
export const gameRuleFields = (harmTypes: Choice[]): Field[] => [
  choice("defeat", wordsOf("Defeat", DEFEATS)),
  { key: "escalationHindersTasks", kind: "flag" },
  { key: "whileStaggered", kind: "list", fields: statusLayout(harmTypes) },
];

export const NAMED: Field[] = [
  { key: "id", kind: "kept", initial: draftId },
  { key: "name", kind: "text" },
];

/** What would be left naming a Harm type that no preset has. */
function usersOfHarmType(preset: Data, id: string): string[] {
  const penalties = listIn(preset.whileStaggered).map(dataIn);
  if (penalties.some(({ to, only }) => to === id || only === id)) return [localize("Field.whileStaggered")];
  if (presets().some((other) => other.id !== preset.id && other.harmTypes.some((type) => type.id === id))) return [];
  const actors = game.actors.contents.flatMap((actor) => [actor, ...editedCopiesOf(actor)]);
  return [
    ...actors.flatMap((actor) => {
      const sheet = sheetOf(actor);
      return sheet && harmTypesInSheet(sheet).includes(id) ? nameOfActor(actor) : [];
    }),
    ...libraryOf().powers.flatMap((power) => (harmTypesInPower(power).includes(id) ? power.name : [])),
  ];
}

const layout: Layout = (data) => [
  ...NAMED,
  { key: "healthName", kind: "text", initial: localize("Pool.health") },
  { key: "enduranceName", kind: "text", optional: true },
  {
    key: "harmTypes",
    kind: "list",
    fields: () => NAMED,
    initial: [{}, {}],
    usersOf: ({ id }) => usersOfHarmType(data, textIn(id)),
  },
  { key: "rounds", kind: "group", fields: roundsLayout },
  ...gameRuleFields(entriesOf(data.harmTypes)),
];

export const openPresetForm = (preset?: Preset) =>
  openForm({
    id: `preset-${preset?.id ?? ""}`,
    title: preset ? localize("Library.edit", { name: preset.name }) : localize("Library.newPreset"),
    layout,
    data: preset ?? {},
    async save(data) {
      const [name, taken] = [idFor(textIn(data.name)), presets().map(({ id }) => id)];
      const id = preset?.id ?? (name && freeId(name, taken));
      const read = readData(PresetSchema, { ...withIds(data, ["harmTypes"], RANGES), id });
      if (!read.ok) return read;
      const now = presetNamed(id);
      const saved = preset && now ? mergeFields(preset, read.value, now) : read.value;
      await saveLibrary({ presets: merged(libraryOf().presets, [saved]) });
      return undefined;
    },
  });
