import * as v from "valibot";
import { DURATIONS, IMMUNITIES, PARTIES, RANGES, readData, ROLL_KINDS, StatusSchema } from "../../../rules/tactics";
import { nameOf } from "../../characters";
import { send } from "../../send";
import { presetNamed, presets } from "../../../storage/tactics/library";
import { localize } from "../../i18n";
import { type Choice, choice, entriesOf, type Field, type Layout, orAny, wordsOf } from "./fields";
import { openForm } from "./form";

const TYPES = [
  ...["resist", "vulnerable", "invulnerable", "immune", "advantage", "disadvantage", "slowed", "immobilized"],
  ...["stepsHarm", "harmOnMove", "slots", "noEscalationPenalty"],
];

/** A preset's Harm types, or those of every preset. */
export function harmTypesOf(preset?: unknown): Choice[] {
  const types = presetNamed(preset)?.harmTypes ?? presets().flatMap(({ harmTypes }) => harmTypes);
  return entriesOf([...new Map(types.map((type) => [type.id, type])).values()]);
}

export const statusLayout = (harmTypes: Choice[]): Layout => {
  const tags = [...harmTypes, ...wordsOf("Range", RANGES)];
  const amount: Field = { key: "amount", kind: "number", initial: 1 };
  const only = choice("only", tags, { ...orAny(), open: true });
  const against = [choice("to", tags, { open: true })];
  const rollKinds = wordsOf("RollKind", ROLL_KINDS).map((kind) =>
    kind.value === "all" ? { ...kind, label: localize("Form.any") } : kind,
  );
  const edge = [
    amount,
    choice("on", wordsOf("Choice.on", ["own", "against"])),
    choice("rolls", rollKinds),
    only,
    choice("party", wordsOf("Choice.party", PARTIES)),
  ];
  const rest: Record<string, Field[]> = {
    ...{ resist: against, vulnerable: against, invulnerable: against, advantage: edge, disadvantage: edge },
    immune: [choice("to", wordsOf("Immunity", IMMUNITIES))],
    stepsHarm: [{ key: "steps", kind: "number", initial: 1 }, only],
    harmOnMove: [amount],
    slots: [amount],
  };
  return ({ type }) => [
    choice("type", wordsOf("Choice.status", TYPES), { label: localize("Field.status") }),
    ...(rest[String(type)] ?? []),
  ];
};

export const untilField = () => choice("until", wordsOf("Duration", DURATIONS));

const Added = v.object({ status: StatusSchema, until: v.picklist(DURATIONS) });

export const openStatusForm = (combat: Combat.Implementation, character: string) =>
  openForm({
    id: `status-${character}`,
    title: localize("Form.statusTitle", { name: nameOf(character) }),
    layout: () => [{ key: "status", kind: "group", fields: statusLayout(harmTypesOf()) }, untilField()],
    data: {},
    async save(data) {
      const read = readData(Added, data);
      if (!read.ok) return read;
      return (await send(combat.id, { type: "addStatus", character, ...read.value })).ok ? undefined : false;
    },
  });
