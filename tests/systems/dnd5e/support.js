/* global actor, token */
import path from "node:path";
import { describe } from "vitest";
import { announceSkip } from "../../support/systems.js";
import { CAST, sitDown } from "../../support/table.js";
import { folder } from "../support.js";

export const REAL = process.env.DND5E_PATH && path.resolve(process.env.DND5E_PATH);
export const WITHOUT_IT = "set DND5E_PATH to a checkout or release of dnd5e to run it";

const SYSTEMS = [
  ...[14, 13].map((version) => ({ label: "the dnd5e-shaped system", version, system: folder("dnd5e-shaped") })),
  ...[14, 13].map((version) => ({ label: "dnd5e", version, system: REAL, real: true })),
];

/** Declares a suite for each system that `only` accepts. Real dnd5e runs on both versions. */
export function describeOnDnd5e(suite, only = ({ real, version }) => real || version === 14) {
  for (const entry of SYSTEMS.filter(only)) {
    const title = `On ${entry.label} on Foundry ${entry.version}`;
    if (entry.system) describe(title, () => suite({ ...entry, inFight: (...args) => inFight(entry, ...args) }));
    else announceSkip(title, WITHOUT_IT);
  }
}

/** An item with one activity. */
export function feature(name, type, more) {
  const activity = { _id: "activity00000000", type, activation: { type: "action" }, ...more };
  return { name, type: "feat", system: { activities: { [activity._id]: activity } } };
}

const ITEMS = [
  feature("attack", "attack", { attack: { flat: true, bonus: "0" } }),
  feature("save", "save"),
  feature("utility", "utility"),
];

export const withHp = (hp, more) => ({ attributes: { hp }, ...more });

/** Everyone has 10 HP and AC 12. `systems` changes system data and `members` the rest, each by name. */
function inFight({ version, system }, systems = {}, { members = {}, more = [], ...options } = {}) {
  const cast = [...CAST, ...more].map((member) => {
    const { attributes, ...rest } = systems[member.name] ?? {};
    const hp = { value: 10, max: 10, ...attributes?.hp };
    const data = { attributes: { ac: { calc: "flat", flat: 12 }, ...attributes, hp }, ...rest };
    return {
      type: member.player ? "character" : "npc",
      system: data,
      items: ITEMS,
      ...member,
      ...members[member.name],
    };
  });
  return sitDown({ version, system, cast, ...options });
}

export const deal = (user, name, damages) =>
  user.run(async ([name, damages]) => void (await actor(name).applyDamage(damages)), [name, damages]);

/** dnd5e adds Bloodied by itself. */
export const marks = async (user, name) => (await user.statuses(name)).filter((status) => status !== "bloodied");

/** Whether the system let the activity go ahead. */
export const use = (user, name, item, targets, method = "use") =>
  user.run(
    async ({ name, item, targets, method }) => {
      canvas.tokens.setTargets(targets.map((target) => token(target).id));
      return Boolean(await actor(name).items.getName(item).system.activities.contents[0][method]());
    },
    { name, item, targets, method },
  );

/** An effect that adds to one field, in the format that both versions read. */
export const adding = (key, value, more) => ({
  name: "Spell",
  changes: [{ key: `system.${key}`, mode: 2, value }],
  ...more,
});
