import { deadStatus, isOurs } from "../compat/documents";
import { playParty } from "../rules/party/play";
import { currentSender, findActor } from "../combat/lookup";
import { same } from "../rules/same";
import { sendRequest } from "../socket/requests";
import { savedParty } from "../storage/party";
import { catchDamageBetweenFights } from "./damage";
import { actorsWithLateHits, hasLateHits } from "./late-hits";
import { PARTY } from "./send";
import { readWorld } from "./world";

/** How long a decision may stay unfinished before the active GM asks for it to be finished. */
const UNFINISHED_MS = 2000;

/** Whether a `sync` would do anything. It is checked first, so that nothing is sent otherwise. */
function isBehind(): boolean {
  const saved = savedParty();
  if (saved.pending || actorsWithLateHits().length > 0) return true;
  if (!saved.inUse) return false;
  const outcome = playParty({ party: saved, world: readWorld(saved) }, { type: "sync" }, currentSender());
  return outcome.kind !== "made" || outcome.writes.length > 0 || !same({ ...saved, ...outcome.party }, saved);
}

let isQueued = false;

/** Has the party catch up with the world. A burst of changes makes one check. */
function sync(): void {
  if (isQueued || !game.user.isActiveGM) return;
  isQueued = true;
  setTimeout(() => {
    isQueued = false;
    if (isBehind()) void sendSync();
  });
}

const RETRIES = 3;

let failures = 0;

async function sendSync(): Promise<void> {
  const { ok } = await sendRequest(PARTY, PARTY, { type: "sync" });
  failures = ok ? 0 : failures + 1;
  if (!ok && failures <= RETRIES) setTimeout(sync, UNFINISHED_MS * failures);
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** The tab that saved a decision may close, or fail, before it has applied it. */
function checkLater(): void {
  clearTimeout(timer);
  if (!game.user.isGM || !savedParty().pending) return;
  timer = setTimeout(() => {
    sync();
    checkLater();
  }, UNFINISHED_MS);
}

/** A fight reports its own changes, through its hooks. */
function onSheetChange(actor: Actor.Implementation): void {
  if (game.user.isActiveGM && !findActor(actor)) sync();
}

/** Keeps the party up to date with deaths, healing, and deleted actors and users, and turns on the Door between fights. */
export function watchParty(): void {
  catchDamageBetweenFights();
  void import("../ui/party/watch").then(({ watchForParty }) => watchForParty());
  Hooks.on("updateActor", (actor, _changed, options) => {
    if (!game.user.isActiveGM) return;
    if (!isOurs(options) || hasLateHits(actor) || savedParty().actors.some(({ wound }) => wound)) onSheetChange(actor);
  });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent, statuses }: ActiveEffect.Implementation) => {
      // Even in a fight, where Undo may take back a death.
      if (statuses.has(deadStatus())) sync();
      else if (parent?.documentName === "Actor") onSheetChange(parent);
    });
  }
  for (const hook of ["createActor", "deleteActor", "deleteUser"] as const) Hooks.on(hook, sync);
  for (const event of ["began", "died", "ended"] as const) Hooks.on(`tact.${event}`, sync);
  Hooks.on("userConnected", ({ isGM }, connected) => {
    if (isGM && !connected) sync();
  });
  for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, checkLater);
  checkLater();
  sync();
}
