import { flagOptions, valueAt } from "../../compat/documents";
import { within } from "../../compat/promises";
import { allOf, type Check, refereeIsDone, TIMEOUT_MS, uniqueUpdate, until, watchingMethod } from "../check";
import { marked, required } from "../scratch";
import { hasTracker, withSecondRow } from "../stage";

/** A timeout keeps a write that waits for its own caller from hanging the check. */
async function savesFlag(combat: Combat.Stored): Promise<boolean> {
  return (await within<unknown>(TIMEOUT_MS, combat.update(uniqueUpdate(), flagOptions()))) !== undefined;
}

/** As when a macro begins a fight by writing its round: TACT saves the fight first, and then corrects the turn. */
export const begin: Check = async ({ fallen }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  return withSecondRow(combat, fallen, async () => {
    let [calls, savesFirst] = [0, false];
    const before = async (changed: unknown) => {
      // The second call is for the flag.
      if ((calls += 1) > 1 || !(changed instanceof Object)) return;
      savesFirst = await savesFlag(combat);
      Reflect.set(changed, "turn", 0);
    };
    const quietly = () => ({ ...flagOptions(), turnEvents: false });
    await watchingMethod(combat, "_preUpdate", before, () => combat.update({ ...uniqueUpdate(), turn: 1 }, quietly()));
    const seen = { savesFirst, turn: combat.turn };
    await combat.update({ turn: 0 }, quietly());
    return { seen, expected: { savesFirst: true, turn: 0 } };
  });
};

/** Saves a flag on an encounter that is not in view, and again as that encounter is being deleted. */
export const secondEncounter: Check = async ({ scene }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const data = { ...marked(), scene: scene.id, active: false };
  const other = required(await Combat.implementation.create(data, { keepId: true }));
  const facts = { updateCombat: false, skipsRender: true, savesBeforeDeletion: false };
  const hook = Hooks.on("updateCombat", (each) => void (facts.updateCombat ||= each === other));
  const save = () => savesFlag(other).then(() => until(() => facts.updateCombat));
  const onRender = (...args: unknown[]) => {
    const renders = (each: unknown) => each instanceof Object && valueAt(each, "renderContext") === "updateCombat";
    return void (facts.skipsRender &&= !args.some(renders));
  };
  try {
    await (hasTracker() ? watchingMethod(ui.combat, "render", onRender, save) : save());
  } finally {
    Hooks.off("updateCombat", hook);
  }
  await refereeIsDone();
  const beforeDeletion = async () => void (facts.savesBeforeDeletion = await savesFlag(other));
  await watchingMethod(other, "_preDelete", beforeDeletion, () => other.delete());
  return allOf(facts);
};
