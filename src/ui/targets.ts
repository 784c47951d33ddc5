import { findToken, isSecret } from "../foundry/lookup";
import type { PlacedToken } from "../host/documents";
import { notify } from "../host/words";
import { onRedraw } from "./redraw";

/** R6: to let go of a hidden foe whose token is in plain sight would show that it is in the fight. */
function isOutOfReach({ document }: PlacedToken): boolean {
  const found = findToken(document.uuid);
  if (!found || found.standing === "active") return false;
  return game.user.isGM || document.hidden || !isSecret(found.combat, document.uuid);
}

/** T3. Foundry's hook cannot refuse a target, so it is let go of afterwards. */
function release(token: PlacedToken): void {
  token.setTarget(false, { releaseOthers: false });
  const secret = isSecret(findToken(token.document.uuid)?.combat ?? null, token.document.uuid);
  if (!secret) notify("info", "notice.targetReleased", { name: token.document.name });
}

export function guardTargets(): void {
  const releaseAll = () => {
    if (!game.user.isGM) [...game.user.targets].filter(isOutOfReach).forEach(release);
  };
  Hooks.on("targetToken", (user, token, targeted) => {
    if (!user.isSelf || !targeted) return;
    // Foundry is still in the middle of setting it.
    if (!user.isGM) return queueMicrotask(releaseAll);
    const name = token.document.name;
    if (findToken(token.document.uuid)?.character.atDoor === "deciding")
      notify("warn", "notice.targetDeciding", { name });
    else if (isOutOfReach(token)) notify("warn", "notice.targetNotActive", { name });
  });
  onRedraw(releaseAll);
}
