// What two of Monk's modules need, because they go by the tracker's rows. Loaded only if one of them is active.

import { deadStatus, statusesOf, tokenFrom, valueAt } from "../compat/documents";
import { notify } from "../compat/i18n";
import { settingOf } from "../compat/versions";
import { GM_SEAT } from "../rules/tact/fight";
import { isLeader } from "../socket/leader";
import { enqueue, reportFailure } from "../socket/queue";
import { findToken } from "./lookup";

const [DETAILS, TOKENBAR] = ["monks-combat-details", "monks-tokenbar"];

async function markFallenFoe(id: string): Promise<void> {
  const [found, actor] = [findToken(id), tokenFrom(id)?.actor];
  if (found?.standing !== "dead" || found.character.seat !== GM_SEAT || !actor) return;
  if (!statusesOf(actor).has(deadStatus())) await actor.toggleStatusEffect(deadStatus(), { active: true });
}

/** Auto-defeat gives the dead status by way of the row's `defeated`, which a slot never has. So give it here. */
function finishAutoDefeat(): void {
  Hooks.on("tact.died", ({ character }) => {
    if (!isLeader() || settingOf(DETAILS, "auto-defeated") === "none") return;
    // This waits for the death's own writes and card. Monk's can hide the body, which would make the card a secret.
    enqueue(() => markFallenFoe(character)).catch(reportFailure);
  });
}

/**
 * TokenBar can let only the token whose turn it is move. It takes a player's tokens with no row for pets, and frees
 * them on that player's turn. The bench has no rows, so this keeps it under the lock.
 */
function lockBenches(): void {
  Hooks.on("preUpdateToken", (token, changed) => {
    const moves = (changed.x ?? token.x) !== token.x || (changed.y ?? token.y) !== token.y;
    const found = moves && !game.user.isGM && findToken(token.uuid);
    if (!found || found.standing === "active") return true;
    // The GM can free one token, or all of them.
    if ((valueAt(token, `flags.${TOKENBAR}.movement`) ?? settingOf(TOKENBAR, "movement")) !== "combat") return true;
    notify("warn", "notice.benchLocked", { name: token.name });
    return false;
  });
}

export function supportMonks(): void {
  if (game.modules.get(DETAILS)?.active) finishAutoDefeat();
  if (game.modules.get(TOKENBAR)?.active) lockBenches();
}
