import * as rules from "../../../rules/tactics";
import { namesFor } from "../../../storage/tactics/library";
import { localize, textOf } from "../../i18n";
import {
  type Choice,
  choice,
  type Data,
  entriesOf,
  faultText,
  type Field,
  type Layout,
  orAny,
  textIn,
  when,
  wordsOf,
} from "./fields";
import { openForm } from "./form";
import { harmTypesOf, statusLayout, untilField } from "./status";

const EFFECTS = [
  "harm",
  "step",
  "double",
  "halve",
  "status",
  "extend",
  "harmAgainOnMove",
  "restore",
  "freeAction",
  "move",
  "note",
];

const upTo = (most: number): Choice[] =>
  Array.from({ length: most }, (_, index) => String(index + 1)).map((value) => ({ value, label: value }));

const amountField = () => choice("amount", [...wordsOf("Die", rules.DICE), ...upTo(20)], { open: true });

export const restorationFields = (resources: Choice[]): Field[] => [
  choice("restores", [...wordsOf("Pool", ["health", "endurance", "uses"]), ...resources], { open: true }),
  amountField(),
  { key: "half", kind: "flag" },
];

const bearerField = () =>
  choice("on", wordsOf("Describe.Who", ["target", "self"]), { label: localize("Field.bearer") });

export const roleField = () =>
  choice("role", wordsOf("Role", [...rules.MAIN_ROLES, ...rules.SUB_ROLES]), { optional: true });

export const riderFields = (harmTypes: Choice[]): Field[] => [
  { key: "status", kind: "group", fields: statusLayout(harmTypes) },
  untilField(),
  bearerField(),
];

function effectLayout(harmTypes: Choice[], resources: Choice[]): Layout {
  const rest: Record<string, Field[]> = {
    harm: [amountField()],
    step: [{ key: "steps", kind: "number", initial: 1 }],
    status: riderFields(harmTypes),
    harmAgainOnMove: [untilField()],
    restore: [...restorationFields(resources), bearerField()],
    freeAction: [choice("action", wordsOf("Action", rules.ACTIONS)), bearerField()],
    move: [bearerField()],
    note: [{ key: "text", kind: "note" }],
  };
  return ({ type }) => [
    choice("type", wordsOf("Choice.effect", EFFECTS), { label: localize("Field.effect") }),
    ...(rest[String(type)] ?? []),
  ];
}

function powerLayout(sheet: rules.Sheet | null): Layout {
  const [harmTypes, resources] = [harmTypesOf(sheet?.preset), entriesOf(sheet?.resources)];
  const ranges = wordsOf("Range", rules.RANGES);
  const line: Field[] = [
    { key: "min", kind: "number", optional: true },
    { key: "max", kind: "number", optional: true, label: localize("Field.maxTotal") },
    choice("when", wordsOf("Choice.when", rules.CONDITIONS), { optional: true }),
    { key: "critical", kind: "flag" },
    { key: "effects", kind: "list", fields: effectLayout(harmTypes, resources), initial: [{}] },
  ];
  const trigger = [
    choice("event", wordsOf("Choice.event", rules.TRIGGERS)),
    choice("who", wordsOf("Describe.Subject", rules.TRIGGER_SUBJECTS)),
    choice("range", ranges, orAny()),
  ];
  const cost: Field[] = [
    resources.length > 0 ? choice("resource", resources, { open: true }) : { key: "resource", kind: "text" },
    { key: "amount", kind: "number", initial: 1 },
  ];
  return ({ kind }) => [
    { key: "id", kind: "kept" },
    { key: "name", kind: "text" },
    choice("kind", wordsOf("Kind", rules.POWER_KINDS)),
    roleField(),
    choice("targets", wordsOf("Choice.targets", rules.TARGETS)),
    choice("count", [...upTo(20), { value: "all", label: localize("Choice.all") }]),
    choice("range", ranges),
    choice("harmType", harmTypes, { optional: true, open: true }),
    ...when(kind !== "standard", { key: "uses", kind: "number", optional: true }),
    { key: "cost", kind: "group", optional: true, fields: () => cost },
    ...when(kind === "reaction", { key: "trigger", kind: "group", fields: () => trigger }),
    { key: "lines", kind: "list", fields: () => line, initial: [{}] },
    { key: "note", kind: "note" },
  ];
}

interface Editing {
  owner: string;
  power: rules.Power | undefined;
  sheet: rules.Sheet | null;
  others(): rules.Power[];
  save(power: rules.Power): Promise<void>;
}

export function openPowerForm(editing: Editing): Promise<void> {
  const { owner, power, sheet } = editing;
  const layout = powerLayout(sheet);
  const read = (data: Data) => {
    const [name, taken] = [rules.idFor(textIn(data.name)), editing.others().map(({ id }) => id)];
    // A new power never takes the place of another by having its name.
    return rules.readData(rules.PowerSchema, { ...data, id: power?.id ?? (name && rules.freeId(name, taken)) });
  };
  return openForm({
    id: `power-${owner}-${power?.id ?? ""}`,
    title: power ? localize("Library.edit", { name: power.name }) : localize("Sheet.newPower"),
    layout,
    data: power ?? {},
    preview(data) {
      const draft = read({ ...data, name: textIn(data.name) || "?" });
      return draft.ok
        ? rules.describePower(draft.value, namesFor(sheet)).map(textOf)
        : [faultText(draft, layout, data)];
    },
    async save(data) {
      const edited = read(data);
      const now = editing.others().find(({ id }) => id === power?.id);
      // Someone else may have changed the power since the form was opened.
      const draft = edited.ok && power && now ? read(rules.mergeFields(power, edited.value, now)) : edited;
      if (!draft.ok) return draft;
      await editing.save(draft.value);
      return undefined;
    },
  });
}
