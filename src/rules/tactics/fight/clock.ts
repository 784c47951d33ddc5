import type { Encounter } from "../data/encounter";
import type { Draft } from "./draft";
import { currentActivation, hasBegun, type Slot, thisRound } from "./order";
import { endRiders } from "./riders";
import { escalationOf, fighters } from "./state";

/** How far back we remember who has acted. Turns played again in older rounds fire no events. */
const ROUNDS_REMEMBERED = 5;

const isRemembered = ({ furthestRound }: Encounter, round: number) => round >= furthestRound - ROUNDS_REMEMBERED;

function startTurn(draft: Draft, { slot, members }: Slot) {
  const { encounter } = draft;
  const { round, turns } = encounter;
  if (!isRemembered(encounter, round) || turns.some((turn) => turn.round === round && turn.slot === slot)) return;
  turns.push({ round, slot, characters: members.map(({ id }) => id), ended: false });
  for (const { id, place } of members) {
    place.actions = 0;
    place.attacks = 0;
    for (const rider of place.riders) if (rider.ends.with === "nextTurn") rider.ends = { with: "thisTurn" };
    draft.events.push({ type: "turnStarted", character: id, slot, round });
  }
}

/** A turn ends for those who started it, even if they have since been replaced. */
function endTurns(draft: Draft, isOver: (turn: Encounter["turns"][number]) => boolean) {
  for (const turn of draft.encounter.turns.filter((each) => !each.ended && isOver(each))) {
    turn.ended = true;
    for (const fighter of fighters(draft).filter(({ id }) => turn.characters.includes(id))) {
      // Ours: a free action lapses with its bearer's turn, or else with the round.
      fighter.place.freeActions = [];
      endRiders(draft, fighter, ({ ends }) => ends.with === "thisTurn");
      draft.events.push({ type: "turnEnded", character: fighter.id, slot: turn.slot, round: turn.round });
    }
  }
}

export function openActivation(draft: Draft, slots: [Slot, ...Slot[]]) {
  const { encounter } = draft;
  // Ours: a Prime's two activations are one turn, and standard initiative does not split it.
  const isSplit = ({ slot, enemyType }: Slot) =>
    enemyType === "prime" && encounter.rounds.type !== "standard" && !hasBegun(encounter, slot);
  encounter.activations.push({
    round: encounter.round,
    side: slots[0].side,
    slots: slots.map(({ slot }) => slot),
    unfinished: slots.filter(isSplit).map(({ slot }) => slot),
  });
  encounter.underWay = true;
  // Ours: an unanswered Reaction lapses when the next activation begins.
  encounter.offers = [];
  for (const slot of slots) startTurn(draft, slot);
}

export function closeActivation(draft: Draft) {
  const current = currentActivation(draft.encounter);
  draft.encounter.underWay = false;
  if (!current) return;
  endTurns(
    draft,
    ({ round, slot }) => round === current.round && current.slots.includes(slot) && !current.unfinished.includes(slot),
  );
}

export function advanceRound(draft: Draft) {
  const { encounter } = draft;
  const { round } = encounter;
  closeActivation(draft);
  endTurns(draft, (turn) => turn.round <= round);
  // Each rider expires by its own end round, so one added after stepping back still ends.
  for (const fighter of fighters(draft)) {
    endRiders(draft, fighter, ({ ends }) => ends.with === "round" && ends.round <= round);
  }
  encounter.round++;
  const last = thisRound(encounter).at(-1);
  if (last?.interrupted) {
    encounter.underWay = true;
    delete last.interrupted;
  }
  if (encounter.round <= encounter.furthestRound) return;

  encounter.furthestRound = encounter.round;
  for (const place of encounter.participants) place.freeActions = [];
  encounter.turns = encounter.turns.filter((turn) => isRemembered(encounter, turn.round));
  encounter.activations = encounter.activations.filter((each) => isRemembered(encounter, each.round));
  if (round > 0) draft.events.push({ type: "roundEnded", round });
  draft.events.push({ type: "roundStarted", round: encounter.round, escalation: escalationOf(encounter) });
}
