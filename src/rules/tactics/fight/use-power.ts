import type { CommandOf } from "../data/command";
import { MAX_ROLLS } from "../data/encounter";
import { effectsOf, isAttack, movesUser, needsRoll, type Power } from "../data/power";
import { actor, takeAction } from "./actions";
import { powerAdvantage } from "./advantage";
import { type Draft, findVisible, nextId, rollDice, sheetOf, stop } from "./draft";
import { costToMove, destination } from "./movement";
import { outcomeOf } from "./outcome";
import { offerReactions } from "./reactions";
import { refuse } from "./refusals";
import { momentOf } from "./riders";
import { escalationFor, type Fighter } from "./state";
import { checkTargets, targetsOf } from "./targets";
import { canPay, pay, usesLeft } from "./uses";

/** A character gets one Reaction per trigger. With no `id`, it takes their latest offer. */
function acceptOffer(draft: Draft, user: Fighter, power: Power, id: number | undefined) {
  const { encounter } = draft;
  const own = encounter.offers.filter((offer) => offer.character === user.id && offer.power === power.id);
  const offer = id === undefined ? own.at(-1) : (own.find((each) => each.id === id) ?? refuse("offerGone"));
  if (!offer && power.trigger?.event !== "other") stop(draft, "noTrigger");
  encounter.offers = encounter.offers.filter((each) => each.character !== user.id || each.trigger !== offer?.trigger);
  return offer;
}

/** Pays for the power and rolls it. Its effects wait for `applyRoll`, so that others can react first. */
export function usePower(draft: Draft, command: CommandOf<"usePower">) {
  const { encounter } = draft;
  const user = actor(draft, command.character);
  const power = sheetOf(user).powers.find(({ id }) => id === command.power) ?? refuse("unknownPower");

  const cost = movesUser(power) ? costToMove(draft, user) : 1;
  // Ours: a Reaction costs no action.
  const offer = power.kind === "reaction" ? acceptOffer(draft, user, power, command.offer) : undefined;
  if (power.kind !== "reaction") takeAction(draft, user, "power", { cost, attack: isAttack(power) });

  if (usesLeft(user, power) === 0) stop(draft, "expended");
  else if (power.uses !== null) user.place.spentUses.push(power.id);
  if (!canPay(user, power)) stop(draft, "cannotPay");
  pay(user, power);

  for (const id of command.targets ?? []) findVisible(draft, id);
  const targets = targetsOf(draft, user, power, command.targets);
  checkTargets(draft, user, power, targets, offer);
  const movers = effectsOf(power).flatMap((each) => (each.type !== "move" ? [] : each.on === "self" ? user : targets));
  const zone = movers.length > 0 ? destination(draft, movers, command.zone) : null;

  const { net } = powerAdvantage(draft, user, power, targets, command.advantage);
  const roll = needsRoll(power) ? rollDice(draft, net) : null;
  const pending = {
    id: nextId(draft),
    character: user.id,
    power: structuredClone(power),
    targets: targets.map(({ id }) => id),
    zone: zone?.id ?? null,
    dice: roll ? [...roll.kept, ...roll.dropped] : [],
    advantage: net,
    escalation: escalationFor(draft, user),
    rolledAt: momentOf(encounter),
  };
  encounter.rolls.push(pending);
  for (const { id, character } of encounter.rolls.slice(0, -MAX_ROLLS)) {
    draft.events.push({ type: "rollDismissed", roll: id });
    draft.events.push({ type: "limitReached", character, of: "rolls", limit: MAX_ROLLS });
  }
  encounter.rolls = encounter.rolls.slice(-MAX_ROLLS);
  draft.events.push({ type: "powerRolled", outcome: outcomeOf(draft, pending) });
  if (isAttack(power)) offerReactions(draft, "attacked", targets, user.id, pending.id);
}
