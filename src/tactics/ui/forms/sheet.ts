import {
  BUILT_IN_POOLS,
  ENEMIES,
  ENEMY_TYPES,
  MAIN_ROLES,
  mergeSheets,
  readData,
  type Sheet,
  SheetSchema,
  TRAIT_KINDS,
  usersOf,
} from "../../../rules/tactics";
import { nameOfActor } from "../../library";
import { presetNamed, presets } from "../../../storage/tactics/library";
import { saveActor, sheetOf } from "../../../storage/tactics/sheet";
import { announce, listOf, localize } from "../../i18n";
import {
  choice,
  type Data,
  dataIn,
  entriesOf,
  type Field,
  type Layout,
  listIn,
  textIn,
  withIds,
  wordsOf,
} from "./fields";
import { openForm } from "./form";
import { restorationFields, riderFields, roleField } from "./power";
import { gameRuleFields, NAMED, ONE_OR_TWO } from "./preset";
import { harmTypesOf, statusLayout } from "./status";

const pool = (name: string): Field[] => [
  { key: "name", kind: "text", initial: localize(`Pool.${name}`) },
  { key: "max", kind: "number", initial: 6 },
];

const RESOURCE: Field[] = [
  ...NAMED,
  { key: "value", kind: "number", initial: 3 },
  { key: "max", kind: "number", initial: 3 },
  { key: "takesSlots", kind: "flag" },
];

/** The names of the form's refills, and of the sheet's powers, that need a resource or the second pool. */
function usersIn({ refills }: Data, powers: Sheet["powers"], id: string): string[] {
  const ways = listIn(refills)
    .map(dataIn)
    .filter(({ spends, restores }) => spends === id || restores === id);
  return [...entriesOf(ways).map(({ label }) => label), ...usersOf({ refills: [], powers }, id)];
}

const layoutFor =
  (current: () => Sheet): Layout =>
  (data) => {
    const { preset, enemyType, resources } = data;
    const needing = ({ id }: Data) => usersIn(data, current().powers, textIn(id));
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
      { key: "resources", kind: "list", fields: () => RESOURCE, usersOf: needing },
      { key: "refills", kind: "list", fields: () => refill },
      { key: "traits", kind: "list", fields: () => trait },
      { key: "complications", kind: "list", fields: () => [{ key: "note", kind: "note" }] },
      ...gameRuleFields(harmTypes),
    ];
  };

/** Choosing another preset brings its pools and rules along. Choosing the sheet's own again brings the sheet's back. */
function withPreset(data: Data, opened: Sheet): Data {
  const preset = presetNamed(data.preset);
  const isOwn = data.preset === opened.preset;
  const rules = isOwn ? opened : preset;
  if (!rules) return data;
  const { defeat, whileStaggered, escalationHindersTasks } = structuredClone(rules);
  const [first, second] = isOwn
    ? [opened.health.name, opened.endurance?.name]
    : [preset?.healthName, preset?.enduranceName];
  const health = { ...dataIn(data.health), name: first };
  const hasSecond = second && (isOwn || !data.enemyType);
  const endurance = hasSecond ? { ...opened.endurance, ...dataIn(data.endurance), name: second } : null;
  return { ...data, defeat, whileStaggered, escalationHindersTasks, health, endurance };
}

/** Choosing an enemy type brings its Health, in one pool. Choosing the sheet's own again brings the sheet's back. */
function withEnemyType(data: Data, opened: Sheet): Data {
  const type = ENEMY_TYPES.find((each) => each === data.enemyType) ?? null;
  const withPools = (max: number, endurance: object | null) => ({
    ...data,
    health: { ...dataIn(data.health), max },
    endurance,
  });
  if (type === opened.enemyType) return withPools(opened.health.max, structuredClone(opened.endurance));
  return type ? withPools(ENEMIES[type].health, null) : data;
}

export async function openSheetForm(actor: Actor.Implementation): Promise<void> {
  const opened = sheetOf(actor);
  if (!opened) return;
  const current = () => sheetOf(actor) ?? opened;
  await openForm({
    id: `character-${actor.uuid}`,
    title: localize("Library.edit", { name: nameOfActor(actor) }),
    layout: layoutFor(current),
    data: opened,
    follow(data, before) {
      if (data.preset !== before.preset) return withPreset(data, opened);
      return textIn(data.enemyType) === textIn(before.enemyType) ? data : withEnemyType(data, opened);
    },
    async save(data) {
      const now = current();
      const users = now.endurance && !data.endurance ? usersIn(data, now.powers, "endurance") : [];
      const edits = withIds(withIds(data, ["resources"], BUILT_IN_POOLS), ["refills", "traits"], []);
      const edited = readData(SheetSchema, { ...opened, ...edits });
      // Play and other editors go on while a form is open, so only what was changed here is saved.
      const read = edited.ok ? readData(SheetSchema, mergeSheets(opened, edited.value, now, now)) : edited;
      if (!read.ok) return read;
      await saveActor(actor, { sheet: read.value });
      if (users.length > 0)
        announce("warn", localize("Form.poolGone", { name: now.endurance?.name ?? "", names: listOf(users) }));
      return undefined;
    },
  });
}
