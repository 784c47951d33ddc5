import * as v from "valibot";
import { findToken, isSecret } from "../combat/lookup";
import { type PlacedToken, tokenFrom } from "../compat/documents";
import { openHooks } from "../compat/versions";
import { notify } from "../compat/i18n";
import { onRedraw } from "./redraw";

/** R6: to let go of a hidden foe whose token is in plain sight would show that it is in the fight. */
function isOutOfReach({ document }: PlacedToken): boolean {
  const found = findToken(document.uuid);
  if (!found || found.standing === "active") return false;
  return game.user.isGM || document.hidden || !isSecret(found.combat, document.uuid);
}

/** Who has replaced this user's only target, and is about to be targeted instead. */
let heir: string | undefined;

/** T3. Foundry's hook cannot refuse a target, so it is let go of afterwards. */
function release(token: PlacedToken): void {
  token.setTarget(false, { releaseOthers: false });
  const secret = isSecret(findToken(token.document.uuid)?.combat ?? null, token.document.uuid);
  if (!secret && heir === undefined && !game.user.isGM)
    notify("info", "notice.targetReleased", { name: token.document.name });
}

const About = v.object({ character: v.string(), replaces: v.nullish(v.string()) });

const targetWith = (id: string | null | undefined) =>
  [...game.user.targets].find(({ document }) => document.uuid === id);

/** A macro may still be dealing damage to each of the user's targets in turn, and would go on to a new one. */
const HAND_OVER_DELAY_MS = 500;

/** Passes a user's only target to whoever has replaced it, once the replacement's card is posted and all is quiet. */
function followReplacements(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function handOver(): void {
    const token = heir === undefined ? undefined : tokenFrom(heir)?.object;
    const found = heir === undefined ? undefined : findToken(heir);
    heir = timer = undefined;
    if (!token?.visible || found?.standing !== "active" || game.user.targets.size > 0) return;
    if (!game.user.isGM && isSecret(found.combat, found.character.id)) return;
    token.setTarget(true, { releaseOthers: false });
    notify("info", "notice.targetPassed", { name: token.document.name });
  }
  function waitForQuiet(): void {
    clearTimeout(timer);
    if (heir !== undefined) timer = setTimeout(handOver, HAND_OVER_DELAY_MS);
  }
  openHooks.on("tact.steppedIn", (details) => {
    if (!v.is(About, details) || !details.replaces) return;
    const isOnlyTarget = game.user.targets.size === 1 && targetWith(details.replaces) !== undefined;
    if (isOnlyTarget || details.replaces === heir) heir = details.character;
  });
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, waitForQuiet);
  Hooks.on("updateCombat", () => {
    if (timer !== undefined) waitForQuiet();
  });
}

/** Lets go of a target who has just left their slot: also for the GM, who may target anyone (R17), and for the removed. */
function releaseLeavers(): void {
  const letGo = (id: string | null | undefined) => {
    // After this decision's other events, which look at the targets as they were.
    queueMicrotask(() => {
      const token = targetWith(id);
      if (token) release(token);
    });
  };
  openHooks.on("tact.steppedIn", (details) => {
    if (v.is(About, details)) letGo(details.replaces);
  });
  for (const event of ["died", "tappedOut", "switchedOut"]) {
    openHooks.on(`tact.${event}`, (details) => {
      if (v.is(About, details)) letGo(details.character);
    });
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
    // Foundry is still in the middle of setting it.
    if (!user.isGM) return queueMicrotask(releaseAll);
    const name = token.document.name;
    if (findToken(token.document.uuid)?.character.atDoor === "deciding")
      notify("warn", "notice.targetDeciding", { name });
    else if (isOutOfReach(token)) notify("warn", "notice.targetNotActive", { name });
  });
  onRedraw(releaseAll);
}
