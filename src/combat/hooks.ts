import { openHooks } from "../compat/versions";
import type { EventOf, FightEvent } from "../rules/tact/events";
import { endings } from "../storage/endings";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { audienceOf, isSecret } from "./lookup";

/** `ended` also gives the id of the fight's Aftermath. */
type DetailsOf<Type extends FightEvent["type"]> = EventOf<Type> &
  (Type extends "ended" ? { aftermath: string } : object);

type FightHooks = {
  [Type in FightEvent["type"] as `tact.${Type}`]: (
    event: DetailsOf<Type>,
    combat: Combat.Implementation | null,
  ) => void;
};

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- The types take a package's hooks in no other way.
  namespace Hooks {
    interface HookConfig extends FightHooks {
      "tact.init": (api: object | undefined) => void;
    }
  }
}

type Hook = [name: string, details: object];

/** Where a rule set's hooks come from. */
export interface HookSource {
  /** Changes with each decision. */
  keyOf(combat: Combat.Implementation): unknown;
  /** The hooks of the latest decision that this user may hear. */
  hooksOf(combat: Combat.Implementation): Hook[];
}

const sources: (HookSource & { emitted: WeakMap<Combat.Implementation, unknown> })[] = [];
let emittedEndings = new Set<string>();

function callHooks(hooks: readonly Hook[], combat: Combat.Implementation | null): void {
  for (const [name, details] of hooks) openHooks.callAll(`tact.${name}`, structuredClone(details), combat);
}

function hooksFor(events: readonly FightEvent[], combat: Combat.Implementation | null, more: object = {}): Hook[] {
  const heard = events.filter((event) => audienceOf(combat, event)?.includes(game.user.id) !== false);
  return heard.map((event) => {
    const replaced = event.type === "steppedIn" && event.replaces !== null ? event.replaces : undefined;
    const hidden = replaced !== undefined && !game.user.isGM && isSecret(combat, replaced) ? { replaces: null } : {};
    return [event.type, { ...event, ...hidden, ...more }];
  });
}

/** An ending's events are emitted when it is decided, and `ended` once it has been applied. */
export function emitEndingHooks({ silently = false } = {}): void {
  const emitted = emittedEndings;
  const all = endings().aftermaths.map((each) => ({ ...each, key: `${each.id}.${each.pending ? "decided" : "done"}` }));
  emittedEndings = new Set(all.map(({ key }) => key));
  for (const { id, key, pending, ...aftermath } of all) {
    if (silently || emitted.has(key)) continue;
    const events = pending?.events.filter(({ type }) => type !== "ended") ?? [{ type: "ended" }];
    const combat = game.combats.get(aftermath.combat) ?? null;
    callHooks(hooksFor(events, combat, pending ? {} : { aftermath: id }), combat);
  }
  // R41: a question about Luck may be answered after the fight.
  for (const answer of all.flatMap((each) => each.answer ?? [])) {
    emittedEndings.add(answer.id);
    if (!silently && !emitted.has(answer.id)) callHooks(hooksFor(answer.events, null), null);
  }
}

/** Emits this source's decisions from now on. It goes ahead of earlier sources, since Tactics' events cause TACT's. */
export function emitHooksFrom(source: HookSource): void {
  const emitted = new WeakMap(game.combats.map((combat) => [combat, source.keyOf(combat)] as const));
  sources.unshift({ ...source, emitted });
}

/** Calls a `tact.*` hook for each event, on every client, when the decision that holds it arrives. */
export function emitHooks(): void {
  emitHooksFrom({
    keyOf(combat) {
      const saved = dataOf(readFight(combat));
      return saved && `${saved.id}.${saved.revision}`;
    },
    hooksOf: (combat) => hooksFor(dataOf(readFight(combat))?.pending.events ?? [], combat),
  });
  emitEndingHooks({ silently: true });
  Hooks.on("updateCombat", (combat) => {
    for (const source of sources) {
      const key = source.keyOf(combat);
      if (key === undefined || source.emitted.get(combat) === key) continue;
      source.emitted.set(combat, key);
      callHooks(source.hooksOf(combat), combat);
    }
  });
}
