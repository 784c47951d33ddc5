import { isOurs, valueAt } from "../../compat/documents";

/**
 * dnd5e restores legendary actions and other uses as a fight begins, but only for those in the tracker.
 * The benches have just left it by then, so each gets the same as its row goes.
 */
export function recoverOnTheBench(): void {
  Hooks.on("deleteCombatant", (row, options, userId) => {
    const recover = valueAt(row, "recoverCombatUses");
    if (userId !== game.user.id || !isOurs(options) || row.parent.started || row.isDefeated) return;
    // Someone who has not rolled initiative will inherit it.
    const periods = row.initiative === null ? ["encounter", "initiative"] : ["encounter"];
    if (typeof recover === "function") void Reflect.apply(recover, row, [periods]);
  });
}
