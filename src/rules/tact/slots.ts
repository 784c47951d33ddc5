import { type Character, type Fight, GM_SEAT, type Slot } from "./fight";
import { actorStateOf, findCharacter, type Game } from "./game";
import { companionsOf, isPlayerSeat, leaderOf, playerSeats, slotOf, sparesOf } from "./standing";
import { type Position, samePosition } from "./steps";
import { barSecondTurn, endTurn, isTurnOf } from "./turns";

/** The occupied slots of the matching seats. A Tactics group counts as one while any member is left. */
const occupied = (fight: Fight, matches: (seat: string) => boolean) =>
  new Set(fight.slots.filter(({ seat, occupant }) => occupant !== null && matches(seat)).map(leaderOf));

/** T1, R3: one per seat with an Active character, plus the GM's adjustment, and at least one. */
export const foeSlotCount = (fight: Fight) => Math.max(1, occupied(fight, isPlayerSeat).size + fight.extraFoeSlots);

/** Takes a character out of their slot, if they hold one. `fillSlots` finds the replacement. */
export function vacate(game: Game, character: Character, { tradePlaces = true } = {}): Slot | undefined {
  const slot = slotOf(game.fight, character);
  if (!slot) return undefined;
  slot.occupant = null;
  slot.freePick = false;
  character.atDoor = null;
  character.waiting = null;
  character.surrendering = false;
  game.leavers.set(slot.id, tradePlaces ? character.id : null);
  // R9: the newcomer gets the rest of the turn only if it is unspent.
  if (isTurnOf(game, slot) && game.fight.acted) endTurn(game, slot);
  const { round } = game.snapshot;
  if (character.castOutOfTurn === round) slot.firstRound = Math.max(slot.firstRound, round + 1);
  return slot;
}

export function stepIn(game: Game, slot: Slot, newcomer: Character): void {
  const leaver = game.leavers.get(slot.id);
  const reopened = leaver === undefined;
  if (reopened) barSecondTurn(slot);
  game.leavers.delete(slot.id);
  slot.occupant = newcomer.id;
  newcomer.tapped = false;
  const joinRow = game.snapshot.newcomers.find(({ id }) => id === newcomer.id)?.place.id;
  if (joinRow !== undefined && !game.fight.slots.some(({ id }) => id === joinRow)) newcomer.joinRow = joinRow;
  for (const { id, initiative } of newcomer.extraRows ?? []) {
    if (initiative === null && !game.snapshot.freeOrder) game.trackerSteps.push({ kind: "initiative", slot: id });
  }
  if (leaver) tradePlaces(game, leaver, newcomer);
  game.events.push({ type: "steppedIn", character: newcomer.id, replaces: leaver ?? null });
}

/** R10: the newcomer swaps places with a living leaver, or moves beside a dead one. */
function tradePlaces(game: Game, leaver: string, newcomer: Character): void {
  const { actorStates, options, freeSpaceBeside } = game.snapshot;
  const [from, to] = [actorStates.get(leaver), actorStateOf(game, newcomer)];
  if (!options.tradePlaces || from?.position.scene !== to.position.scene) return;
  const [left, came, outgoing] = [from.position, to.position, findCharacter(game.fight, leaver)];
  if (outgoing?.down !== "dead") [from.position, to.position] = [came, left];
  else if (freeSpaceBeside) to.position = freeSpaceBeside(leaver, newcomer.id, actorStates) ?? came;
  if (outgoing) bringCompanions(game, outgoing, left);
  bringCompanions(game, newcomer, came);
}

/** R38: companions go with a partner who has just been moved from `was`. A mount in their space stays under them. */
function bringCompanions(game: Game, partner: Character, was: Position): void {
  const { actorStates, freeSpaceBeside } = game.snapshot;
  const now = actorStateOf(game, partner).position;
  for (const companion of samePosition(was, now) ? [] : companionsOf(game.fight, partner)) {
    const actorState = actorStateOf(game, companion);
    const { scene, x, y } = actorState.position;
    if (companion.down === "dead" || companion.tapped || scene !== was.scene) continue;
    const under = x === was.x && y === was.y ? { ...actorState.position, x: now.x, y: now.y } : undefined;
    actorState.position = under ?? freeSpaceBeside?.(partner.id, companion.id, actorStates) ?? actorState.position;
  }
}

/** T4: fills each player's slot, then the GM's slots. */
export function fillSlots(game: Game): void {
  const { fight } = game;
  do {
    for (const seat of playerSeats(fight)) fillSeat(game, seat, 1);
    fillSeat(game, GM_SEAT, foeSlotCount(fight));
  } while (benchOneHelpless(game));

  for (const slot of fight.slots) {
    if (game.leavers.delete(slot.id) && isTurnOf(game, slot)) endTurn(game, slot);
  }
}

function fillSeat(game: Game, seat: string, count: number): void {
  for (;;) {
    const taken = occupied(game.fight, (each) => each === seat);
    const [spare] = taken.size < count ? sparesOf(game, seat) : [];
    if (!spare) return;
    const empty = game.fight.slots.filter((slot) => slot.seat === seat && !taken.has(leaderOf(slot)));
    const vacant = empty.find(({ id }) => game.leavers.has(id)) ?? empty[0];
    const slot = empty.find(({ id }) => vacant && id === leaderOf(vacant)) ?? openSlot(game, spare);
    slot.freePick = game.leavers.has(slot.id);
    stepIn(game, slot, spare);
    if (seat === GM_SEAT) bringGroup(game, slot.id, spare);
  }
}

/** With Tactics, a slot holds one activation's worth of foes, each with a row of their own. */
function bringGroup(game: Game, leader: string, first: Character, leaver?: Character): void {
  const alike = sparesOf(game, GM_SEAT).filter((each) => each !== leaver && areAlike(game, first, each));
  for (const member of alike.slice(0, (actorStateOf(game, first).group?.size ?? 1) - 1)) {
    const empty = game.fight.slots.find((slot) => leaderOf(slot) === leader && slot.occupant === null);
    stepIn(game, empty ?? openSlot(game, member, leader), member);
  }
}

function areAlike(game: Game, a: Character, b: Character): boolean {
  const { group } = actorStateOf(game, a);
  return group !== undefined && group.kind === actorStateOf(game, b).group?.kind;
}

/**
 * Seats a chosen replacement.
 * A foe of the same type joins the slot's group. Any other benches it and brings its own.
 */
export function takePlace(game: Game, slot: Slot, leaver: Character, newcomer: Character): void {
  const rows = game.fight.slots.filter((each) => leaderOf(each) === leaderOf(slot));
  const group = rows.flatMap(({ occupant }) => findCharacter(game.fight, occupant) ?? []);
  const unlike = group.filter((member) => !areAlike(game, newcomer, member));
  for (const member of unlike) {
    member.threats = 0;
    game.events.push({ type: "switchedOut", character: member.id });
    vacate(game, member);
  }
  stepIn(game, slot, newcomer);
  if (slot.seat === GM_SEAT && unlike.length === group.length) bringGroup(game, leaderOf(slot), newcomer, leaver);
}

/** R11: benches one incapacitated Active character who has a spare. One at a time, as foes share their spares. */
function benchOneHelpless(game: Game): boolean {
  const helpless = game.fight.slots
    .map(({ occupant }) => findCharacter(game.fight, occupant))
    .find((each) => each?.down === "incapacitated" && sparesOf(game, each.seat).length > 0);
  return helpless !== undefined && vacate(game, helpless) !== undefined;
}

/** R5: creates a slot. It reuses the opener's own row in the tracker, if they have one. */
function openSlot(game: Game, opener: Character, leader?: string): Slot {
  const { fight, snapshot } = game;
  const place = snapshot.newcomers.find(({ id }) => id === opener.id)?.place;
  const slot: Slot = {
    id: place?.id ?? `tactSlot${String(fight.slots.length).padStart(8, "0")}`,
    seat: opener.seat,
    occupant: null,
    initiative: place?.initiative ?? null,
    firstRound: snapshot.round + 1,
    lastRound: 0,
    freePick: false,
    ...(leader && { leader }),
  };
  fight.slots.push(slot);
  if (slot.initiative === null && !leader && !snapshot.freeOrder)
    game.trackerSteps.push({ kind: "initiative", slot: slot.id });
  return slot;
}
