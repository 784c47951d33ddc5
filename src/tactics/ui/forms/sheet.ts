import { ENEMY_TYPES, MAIN_ROLES, readData, type Sheet, SheetSchema, TRAIT_KINDS } from "../../../rules/tactics";
import { presetNamed, presets } from "../../foundry/storage/library";
import { same } from "../../foundry/storage/flags";
import { saveActor, sheetOf } from "../../foundry/storage/sheet";
import { say } from "../../words";
import { choice, type Data, dataIn, entriesOf, type Field, type Layout, withIds, wordsOf } from "./fields";
import { openForm } from "./form";
import { restorationFields, riderFields, roleField } from "./power";
import { gameRuleFields, NAMED, ONE_OR_TWO } from "./preset";
import { harmTypesOf, statusLayout } from "./status";

const pool = (name: string): Field[] => [
  { key: "name", kind: "text", initial: say(`Pool.${name}`) },
  { key: "max", kind: "number", initial: 6 },
];

const RESOURCE: Field[] = [
  ...NAMED,
  { key: "value", kind: "number", initial: 3 },
  { key: "max", kind: "number", initial: 3 },
  { key: "takesSlots", kind: "flag" },
];

const layout: Layout = ({ preset, enemyType, resources }) => {
  const harmTypes = harmTypesOf(preset);
  const rider: Field[] = [{ key: "type", kind: "kept", initial: () => "status" }, ...riderFields(harmTypes)];
  const trait: Field[] = [
    ...NAMED,
    choice("kind", wordsOf("Kind", TRAIT_KINDS)),
    roleField(),
    { key: "statuses", kind: "list", fields: statusLayout(harmTypes) },
    { key: "onHarm", kind: "list", fields: () => rider },
    { key: "note", kind: "note" },
  ];
  const refill = [...NAMED, choice("spends", entriesOf(resources)), ...restorationFields(entriesOf(resources))];
  const forGM: Field[] = [
    choice("enemyType", wordsOf("EnemyType", ENEMY_TYPES), { optional: true }),
    ...(enemyType ? [choice("attacks", ONE_OR_TWO)] : []),
    { key: "doorScore", kind: "number", optional: true },
  ];
  return [
    choice("preset", entriesOf(presets()), { open: true }),
    { key: "level", kind: "number" },
    { key: "tier", kind: "number" },
    ...(game.user.isGM ? forGM : []),
    { key: "slots", kind: "number", optional: true },
    { key: "roles", kind: "choices", choices: wordsOf("Role", MAIN_ROLES) },
    { key: "health", kind: "group", fields: () => pool("health") },
    { key: "endurance", kind: "group", optional: true, fields: () => pool("endurance") },
    { key: "wants", kind: "note" },
    { key: "runsWhen", kind: "note" },
    { key: "resources", kind: "list", fields: () => RESOURCE },
    { key: "refills", kind: "list", fields: () => refill },
    { key: "traits", kind: "list", fields: () => trait },
    { key: "complications", kind: "list", fields: () => [{ key: "note", kind: "note" }] },
    ...gameRuleFields(harmTypes),
  ];
};

/** Choosing another preset brings its pools and rules along. */
function follow(data: Data, before: Data): Data {
  const preset = data.preset === before.preset ? undefined : presetNamed(data.preset);
  if (!preset) return data;
  const { defeat, whileStaggered, escalationHindersTasks, healthName, enduranceName } = preset;
  const health = { ...dataIn(data.health), name: healthName };
  const endurance = enduranceName && { ...dataIn(data.endurance), name: enduranceName };
  return { ...data, defeat, whileStaggered, escalationHindersTasks, health, endurance };
}

/** Play goes on while a form is open, so what the user left alone is taken from the sheet as it is now. */
function edited(data: Data, opened: Sheet, now: Sheet): Data {
  const [resources, refills, traits] = [data.resources, data.refills, data.traits].map(withIds);
  const health = { ...dataIn(data.health), lost: now.health.lost };
  const endurance = data.endurance && { ...dataIn(data.endurance), lost: now.endurance?.lost };
  const spent = resources?.map((resource) => {
    const [was, is] = [opened, now].map((sheet) => sheet.resources.find(({ id }) => id === resource.id));
    return is && was?.value === dataIn(resource).value ? { ...resource, value: is.value } : resource;
  });
  const complications = same(data.complications, opened.complications) ? now.complications : data.complications;
  return { ...now, ...data, health, endurance, resources: spent, refills, traits, complications };
}

export async function openSheetForm(actor: Actor.Implementation): Promise<void> {
  const opened = sheetOf(actor);
  if (!opened) return;
  await openForm({
    id: `character-${actor.uuid}`,
    title: say("Library.edit", { name: actor.name }),
    layout,
    data: opened,
    follow,
    async save(data) {
      const read = readData(SheetSchema, edited(data, opened, sheetOf(actor) ?? opened));
      if (!read.ok) return read;
      await saveActor(actor, { sheet: read.value });
      return undefined;
    },
  });
}
