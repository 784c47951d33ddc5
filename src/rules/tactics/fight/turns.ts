import type { CommandOf } from "../data/command";
import { advanceRound, closeActivation, openActivation } from "./clock";
import { controlled, controls, type Draft, stop } from "./draft";
import {
  activationGroups,
  currentActivation,
  hasActed,
  isActing,
  isSurprised,
  sideUp,
  slotsInPlay,
  thisRound,
} from "./order";
import { refuse } from "./refusals";
import { fighters, isDefeated } from "./state";

function moveOn({ encounter }: Draft, step: number | undefined) {
  if (step !== undefined && step !== encounter.step) refuse("stale");
  if (encounter.rounds.type === "standard") refuse("hostKeepsOrder");
  encounter.step++;
}

function requireBegun({ encounter }: Draft) {
  if (encounter.round === 0) refuse("notBegun");
}

export function takeTurn(draft: Draft, { characters, step }: CommandOf<"takeTurn">) {
  moveOn(draft, step);
  requireBegun(draft);
  for (const fighter of characters.map((id) => controlled(draft, id))) {
    if (fighter.place.slot === null) refuse("benched");
    if (isDefeated(draft, fighter)) refuse("defeated");
  }
  const slots = slotsInPlay(draft).filter(({ members }) => members.some(({ id }) => characters.includes(id)));
  const [first = refuse("nobodyNamed"), ...others] = slots;
  if (others.some(({ side }) => side !== first.side)) refuse("mixedSides");

  // The GM can start the next enemy group without ending the current one first.
  const handsOver = draft.by.isGM && currentActivation(draft.encounter)?.side === "enemies";
  // Only someone still in the encounter blocks the next turn.
  if (fighters(draft).some((fighter) => isActing(draft, fighter)) && !handsOver) stop(draft, "turnUnderWay");
  if (isSurprised(draft.encounter, first.slot)) stop(draft, "surprised");
  else if (slots.some(({ slot }) => hasActed(draft.encounter, slot))) stop(draft, "alreadyActed");
  else if (sideUp(draft) !== first.side) stop(draft, "notYourSide");
  if (activationGroups(slots).length > 1) stop(draft, "notOneActivation");
  closeActivation(draft);
  openActivation(draft, [first, ...others]);
}

/** The round ends with its last turn. */
export function endTurn(draft: Draft, { step }: CommandOf<"endTurn">) {
  moveOn(draft, step);
  requireBegun(draft);
  const isOwnTurn = fighters(draft).some((fighter) => isActing(draft, fighter) && controls(draft, fighter));
  if (!isOwnTurn && !draft.by.isGM) refuse("notYourTurn");
  if (!draft.encounter.underWay && sideUp(draft)) refuse("nobodyActing");
  closeActivation(draft);
  if (!sideUp(draft)) advanceRound(draft);
}

/** Takes back the activation under way, if any, and reopens the one before. */
export function previousTurn(draft: Draft, { step }: CommandOf<"previousTurn">) {
  moveOn(draft, step);
  const { encounter } = draft;
  const current = currentActivation(encounter);
  encounter.activations = encounter.activations.filter((each) => each !== current);
  if (thisRound(encounter).length === 0) {
    if (encounter.round > 1) encounter.round--;
    else if (!current) refuse("nothingEarlier");
  }
  encounter.underWay = thisRound(encounter).length > 0;
}

export function nextRound(draft: Draft, { step }: CommandOf<"nextRound">) {
  moveOn(draft, step);
  advanceRound(draft);
}

export function previousRound(draft: Draft, { step }: CommandOf<"previousRound">) {
  moveOn(draft, step);
  if (draft.encounter.round <= 1) refuse("nothingEarlier");
  const current = currentActivation(draft.encounter);
  if (current) current.interrupted = true;
  draft.encounter.round--;
  draft.encounter.underWay = false;
}

export function follow(draft: Draft, { round, slot, back = false }: CommandOf<"follow">) {
  const { encounter } = draft;
  if (encounter.rounds.type !== "standard") refuse("orderIsOurs");
  const current = currentActivation(encounter);
  if (round === encounter.round && slot !== null && current?.slots.includes(slot)) return;
  encounter.step++;

  if (back || round < encounter.round) {
    encounter.activations = encounter.activations.filter((each) => each !== current);
    encounter.underWay = false;
  }
  closeActivation(draft);
  while (encounter.round < round) advanceRound(draft);
  encounter.round = round;

  const next = slotsInPlay(draft).find((each) => each.slot === slot);
  if (!next || round === 0) return;
  encounter.activations = encounter.activations.filter((each) => each.round !== round || each.slots[0] !== slot);
  openActivation(draft, [next]);
}
