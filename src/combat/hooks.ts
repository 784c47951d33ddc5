import { openHooks } from "../compat/versions";
import type { FightEvent } from "../rules/tact/events";
import { audienceOf, isSecret } from "./lookup";
import { endings } from "../storage/endings";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";

const lastEmitted = new WeakMap<Combat.Implementation, string>();
const emittedEndings = new Set<string>();

function callHooks(events: readonly FightEvent[], combat: Combat.Implementation | null, more: object = {}): void {
  for (const event of events) {
    if (audienceOf(combat, event)?.includes(game.user.id) === false) continue;
    const replaced = event.type === "steppedIn" && event.replaces !== null ? event.replaces : undefined;
    const veiled = replaced !== undefined && !game.user.isGM && isSecret(combat, replaced) ? { replaces: null } : {};
    openHooks.callAll(`tact.${event.type}`, { ...structuredClone(event), ...veiled, ...more }, combat);
  }
}

function emitFightHooks(combat: Combat.Implementation, { silently = false } = {}): void {
  const saved = dataOf(readFight(combat));
  const key = saved && `${saved.id}.${saved.revision}`;
  if (!saved || !key || lastEmitted.get(combat) === key) return;
  lastEmitted.set(combat, key);
  if (!silently) callHooks(saved.pending.events, combat);
}

/** An ending's own events are told when it is decided, and `ended` once it has all been carried out. */
export function emitEndingHooks({ silently = false } = {}): void {
  for (const { id, combat, pending } of endings().aftermaths) {
    const key = `${id}.${pending ? "decided" : "done"}`;
    if (emittedEndings.has(key)) continue;
    emittedEndings.add(key);
    const events = pending?.events.filter(({ type }) => type !== "ended") ?? [{ type: "ended" }];
    if (!silently) callHooks(events, game.combats.get(combat) ?? null, pending ? {} : { aftermath: id });
  }
}

/** Calls a `tact.*` hook for each event, on every client, when the decision that holds it arrives. */
export function emitHooks(): void {
  for (const combat of game.combats) emitFightHooks(combat, { silently: true });
  emitEndingHooks({ silently: true });
  Hooks.on("updateCombat", (combat) => emitFightHooks(combat));
}
