import { isOurs, isPlaceholder, tokenUuidOf } from "../host/documents";
import { notify } from "../host/words";
import { findCharacter } from "../rules/tact/game";
import { catchHpUpdate } from "./damage";
import { send } from "./send";
import { fightOf } from "./storage/fight";

function slotBehind(row: Combatant.Implementation) {
  return fightOf(row.parent)?.slots.find(({ id }) => id === row.id);
}

/** Checks on other people's writes. They run on the writer's own client, before anything is saved. */
export function guardWrites(): void {
  Hooks.on("preUpdateActor", catchHpUpdate);

  // A benched token looks as if it were not in combat, so people add it again.
  Hooks.on("preCreateCombatant", (row, _data, options) => {
    const fight = isOurs(options) || isPlaceholder(row) ? undefined : fightOf(row.parent);
    const uuid = row.token?.uuid ?? tokenUuidOf(row);
    if (!fight || !findCharacter(fight, uuid)) return true;
    notify("info", "notice.alreadyInFight", { name: row.token?.name ?? "" });
    return false;
  });

  // Systems write `defeated` a moment after a death, by when the row may be the newcomer's.
  Hooks.on("preUpdateCombatant", (row, changed) => {
    if (changed.defeated && slotBehind(row)) changed.defeated = false;
  });

  // Deleting a row removes its character. The slot stays, for the replacement.
  Hooks.on("preDeleteCombatant", (row, options) => {
    const combat = row.parent.id;
    if (!combat || isOurs(options) || !slotBehind(row)?.occupant) return true;
    if (row.token) void send(combat, { type: "remove", character: row.token.uuid });
    return false;
  });
}
