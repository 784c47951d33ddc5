import type { CommandOf } from "../data/command";
import type { PendingRoll } from "../data/encounter";
import type { Effect } from "../data/power";
import type { Duration } from "../data/words";
import { readAmount, readRoll } from "../roll";
import { controlled, type Draft, named, stop } from "./draft";
import { dealHarm, isOutForGood, restore } from "./health";
import { moveTo, triggerMove } from "./movement";
import { outcomeOf } from "./outcome";
import { refuse } from "./refusals";
import { addRider } from "./riders";
import type { Fighter } from "./state";

interface Blow {
  harm: number;
  effects: Effect[];
}

/** Removes a pending roll and returns it. Reactions that had to come before it are withdrawn. */
function takeRoll(draft: Draft, id: number) {
  const { encounter } = draft;
  const pending = encounter.rolls.find((roll) => roll.id === id) ?? refuse("rollGone");
  const user = controlled(draft, pending.character);
  encounter.rolls = encounter.rolls.filter((roll) => roll !== pending);
  encounter.offers = encounter.offers.filter(({ trigger }) => trigger !== id);
  return { pending, user };
}

function applyEffect(draft: Draft, pending: PendingRoll, effect: Effect, bearer: Fighter, blow: Blow) {
  const cause = { source: pending.character, origin: pending.power.id, batch: pending.id, rolledAt: pending.rolledAt };
  const extended = blow.effects.some(({ type }) => type === "extend");
  const lasting = (until: Duration) => (extended && until === "round" ? "nextRound" : until);
  switch (effect.type) {
    case "status":
      addRider(draft, bearer, effect.status, lasting(effect.until), cause);
      return;
    case "harmAgainOnMove":
      addRider(draft, bearer, { type: "harmOnMove", amount: blow.harm }, lasting(effect.until), cause);
      return;
    case "restore": {
      const amount = readAmount(readRoll(pending.dice, pending.advantage), effect.amount, effect.half);
      if (!isOutForGood(draft, bearer)) restore(draft, bearer, effect.restores, amount);
      return;
    }
    case "freeAction":
      bearer.place.freeActions.push(effect.action);
      draft.events.push({ type: "freeActionGranted", character: bearer.id, action: effect.action });
      return;
    case "move": {
      // Ours: a power's move needs no roll to enter, and being moved by someone else triggers nothing.
      const standing = bearer.id !== pending.character || triggerMove(draft, bearer);
      if (standing && draft.encounter.zones.some(({ id }) => id === pending.zone)) moveTo(draft, bearer, pending.zone);
      return;
    }
    default:
      // The other effects only change the Harm, or are notes.
      return;
  }
}

/** Ours: Harm lands before riders, so a power's own Vulnerability counts from the next hit. */
export function applyRoll(draft: Draft, command: CommandOf<"applyRoll">) {
  const { pending, user } = takeRoll(draft, command.roll);
  const outcome = outcomeOf(draft, pending);
  draft.events.push({ type: "powerApplied", outcome });
  const hits = outcome.targets.map((hit) => ({ ...hit, target: named(draft, hit.character) }));
  if (hits.some(({ target }) => target.id !== user.id && target.place.slot === null)) stop(draft, "targetBenched");
  const { defeated } = dealHarm(draft, hits, user.id);

  const doneToSelf = new Set<Effect>();
  for (const { target, harm, lines } of hits) {
    const effects = pending.power.lines
      .filter((line, index) => lines.includes(index) && (line.when !== "defeats" || defeated.length > 0))
      .flatMap((line) => line.effects);
    for (const effect of effects.filter((each) => !doneToSelf.has(each))) {
      const onSelf = "on" in effect && effect.on === "self";
      if (onSelf) doneToSelf.add(effect);
      applyEffect(draft, pending, effect, onSelf ? user : target, { harm, effects });
    }
  }

  const harmed = hits.filter(({ harm }) => harm > 0).map(({ target }) => target);
  for (const { id, onHarm } of harmed.length > 0 ? (user.sheet?.traits ?? []) : []) {
    const cause = { source: user.id, origin: id, batch: pending.id, rolledAt: pending.rolledAt };
    for (const { status, until, on } of onHarm) {
      for (const bearer of on === "self" ? [user] : harmed) addRider(draft, bearer, status, until, cause);
    }
  }
}

/** Dismissing a roll does not refund its cost. */
export function dismissRoll(draft: Draft, { roll }: CommandOf<"dismissRoll">) {
  takeRoll(draft, roll);
  draft.events.push({ type: "rollDismissed", roll });
}
