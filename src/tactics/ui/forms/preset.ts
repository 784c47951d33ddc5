import { DEFEATS, type Preset, PresetSchema, readData, ROUND_TYPES } from "../../../rules/tactics";
import { libraryOf, merged, presetNamed, saveLibrary } from "../../foundry/storage/library";
import { say } from "../../words";
import { type Choice, choice, entriesOf, type Field, idOf, type Layout, withIds, wordsOf } from "./fields";
import { openForm } from "./form";
import { statusLayout } from "./status";

export const ONE_OR_TWO = ["1", "2"].map((value) => ({ value, label: value }));

export const roundsLayout: Layout = ({ type }) => [
  choice("type", wordsOf("RoundType", ROUND_TYPES), { label: say("Field.roundType") }),
  ...(type === "popcorn" ? [choice("turns", ONE_OR_TWO), choice("activations", ONE_OR_TWO)] : []),
];

/** What a sheet copies from its preset. */
export const gameRuleFields = (harmTypes: Choice[]): Field[] => [
  choice("defeat", wordsOf("Defeat", DEFEATS)),
  { key: "escalationHindersTasks", kind: "flag" },
  { key: "whileStaggered", kind: "list", fields: statusLayout(harmTypes) },
];

export const NAMED: Field[] = [
  { key: "id", kind: "kept" },
  { key: "name", kind: "text" },
];

const layout: Layout = ({ harmTypes }) => [
  ...NAMED,
  { key: "healthName", kind: "text", initial: say("Pool.health") },
  { key: "enduranceName", kind: "text", optional: true },
  { key: "harmTypes", kind: "list", fields: () => NAMED, initial: [{}, {}] },
  { key: "rounds", kind: "group", fields: roundsLayout },
  ...gameRuleFields(entriesOf(harmTypes)),
];

export const openPresetForm = (preset?: Preset) =>
  openForm({
    id: `preset-${preset?.id ?? ""}`,
    title: preset ? say("Library.edit", { name: preset.name }) : say("Library.newPreset"),
    layout,
    data: preset ?? {},
    async save(data) {
      const isFree = idOf(data) !== "" && (preset !== undefined || !presetNamed(idOf(data)));
      const id = isFree ? idOf(data) : foundry.utils.randomID();
      const read = readData(PresetSchema, { ...data, id, harmTypes: withIds(data.harmTypes) });
      if (!read.ok) return read;
      await saveLibrary({ presets: merged(libraryOf().presets, [read.value]) });
      return undefined;
    },
  });
