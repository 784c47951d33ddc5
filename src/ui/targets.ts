import { findToken, isSecret } from "../combat/lookup";
import { type PlacedToken, tokenFrom } from "../compat/documents";
import { notify } from "../compat/i18n";
import { onRedraw } from "./redraw";

/**
 * Whether targeting this token is barred.
 * Not for a foe hidden only in the tracker: releasing it would reveal it (R6).
 */
function isOutOfReach({ document }: PlacedToken): boolean {
  const found = findToken(document.uuid);
  if (!found || found.standing === "active") return false;
  return game.user.isGM || document.hidden || !isSecret(found.combat, document.uuid);
}

/** The replacement for this user's only target, who is about to be targeted instead. */
let nextTarget: string | undefined;

/** T3: untargets the token. Foundry's hook cannot refuse a target, so we undo it afterwards. */
function release(token: PlacedToken): void {
  token.setTarget(false, { releaseOthers: false });
  const secret = isSecret(findToken(token.document.uuid)?.combat ?? null, token.document.uuid);
  if (!secret && nextTarget === undefined && !game.user.isGM)
    notify("info", "notice.targetReleased", { name: token.document.name });
}

const targetWith = (id: string | null | undefined) =>
  [...game.user.targets].find(({ document }) => document.uuid === id);

/** Wait before retargeting. A macro may still be looping over the user's targets, and would damage the new one. */
const RETARGET_DELAY_MS = 500;

/** Moves a user's only target to its replacement, once no card or fight update has arrived for a moment. */
function followReplacements(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function retarget(): void {
    const token = nextTarget === undefined ? undefined : tokenFrom(nextTarget)?.object;
    const found = nextTarget === undefined ? undefined : findToken(nextTarget);
    nextTarget = timer = undefined;
    if (!token?.visible || found?.standing !== "active" || game.user.targets.size > 0) return;
    if (!game.user.isGM && isSecret(found.combat, found.character.id)) return;
    token.setTarget(true, { releaseOthers: false });
    notify("info", "notice.targetPassed", { name: token.document.name });
  }
  function restartTimer(): void {
    clearTimeout(timer);
    if (nextTarget !== undefined) timer = setTimeout(retarget, RETARGET_DELAY_MS);
  }
  Hooks.on("tact.steppedIn", (details) => {
    if (!details.replaces) return;
    const isOnlyTarget = game.user.targets.size === 1 && targetWith(details.replaces) !== undefined;
    if (isOnlyTarget || details.replaces === nextTarget) nextTarget = details.character;
  });
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, restartTimer);
  Hooks.on("updateCombat", () => {
    if (timer !== undefined) restartTimer();
  });
}

/** Untargets anyone who leaves their slot. Unlike `releaseAll`, this covers the GM and removed characters too. */
function releaseLeavers(): void {
  const releaseSoon = (id: string | null | undefined) => {
    // Defer it: this decision's other hooks need to see the targets as they were.
    queueMicrotask(() => {
      const token = targetWith(id);
      if (token) release(token);
    });
  };
  Hooks.on("tact.steppedIn", ({ replaces }) => releaseSoon(replaces));
  for (const hook of ["tact.died", "tact.tappedOut", "tact.switchedOut"] as const) {
    Hooks.on(hook, ({ character }: { character: string }) => releaseSoon(character));
  }
}

export function guardTargets(): void {
  followReplacements();
  releaseLeavers();
  const releaseAll = () => {
    if (!game.user.isGM) [...game.user.targets].filter(isOutOfReach).forEach(release);
  };
  Hooks.on("targetToken", (user, token, targeted) => {
    if (!user.isSelf || !targeted) return;
    // Defer it: Foundry has not finished setting the target.
    if (!user.isGM) return queueMicrotask(releaseAll);
    const name = token.document.name;
    if (findToken(token.document.uuid)?.character.atDoor === "deciding")
      notify("warn", "notice.targetDeciding", { name });
    else if (isOutOfReach(token)) notify("warn", "notice.targetNotActive", { name });
  });
  onRedraw(releaseAll);
}
