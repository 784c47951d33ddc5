import type { Command } from "./commands";
import { askForNextRoll } from "./door";
import { type EventOf, isDrastic } from "./events";
import type { Action, Fight } from "./fight";
import { findCharacter, type Game, type Move, refuse } from "./game";
import { LIMITS } from "./limits";
import { changeFleetingLuck } from "./luck-payers";
import { ignoreOrders } from "./orders";
import { setOwnership } from "./remembering";
import { isActive } from "./standing";
import { samePosition, type Step } from "./steps";
import { forgetTurn, giveTurn, turnIsSpent } from "./turns";
import { same } from "../same";

type LeftAlone = EventOf<"undone">["leftAlone"];

/** Commands that get an Undo entry only if they cause a drastic event. */
const INCIDENTAL = new Set<Command["type"]>(["sync", "absent", "attack", "reorder", "note"]);

function changedFrom<Item extends { id: string }>(items: readonly Item[], others: readonly Item[]): Item[] {
  const byId = new Map(others.map((other) => [other.id, other]));
  return items.filter((item) => !same(item, byId.get(item.id)));
}

const wholeFightOf = ({ extraFoeSlots, surprised = null, morale = null }: Action["before"]) => ({
  extraFoeSlots,
  surprised,
  morale,
});

const difference = (one: Fight, other: Fight) => ({
  characters: changedFrom(one.characters, other.characters),
  slots: changedFrom(one.slots, other.slots),
  ...wholeFightOf(one),
});

/** Adds what a command changed to the fight's history. */
export function remember(game: Game, was: Fight, command: Command, taken: Step[]): void {
  const { fight, snapshot, events, skipsTurn } = game;
  if (command.type === "undo") return;
  const cause = INCIDENTAL.has(command.type) ? events.find(isDrastic) : command;
  if (!cause) return;
  // A skipped turn was never the row's to take, so Undo must not give it back.
  const steps = skipsTurn ? taken.filter(({ kind }) => kind !== "endTurn") : taken;
  const [before, after] = [difference(was, fight), difference(fight, was)];
  if (same(before, after) && steps.length === 0) return;
  const character = "character" in cause ? cause.character : null;
  const acted = turnIsSpent({ fight: was, snapshot });
  const seats = new Map(fight.characters.map(({ id, seat }) => [id, seat]));
  const placed = new Set(command.type === "seat" ? command.characters : []);
  const stood = was.characters.flatMap(({ id, seat }, index) =>
    seats.get(id) !== seat || placed.has(id) ? { id, index } : [],
  );
  const action = { type: cause.type, character, turnsSeen: fight.turnsSeen, acted, stood, before, after, steps };
  fight.history = [...fight.history, structuredClone(action)].slice(-LIMITS.undoDepth);
}

/** R30. A value that something else has changed since is left alone. */
export function undo(game: Game): Move {
  const action = game.fight.history.at(-1);
  if (!action) return refuse("nothingToUndo");
  return {
    objections: [],
    make() {
      const leftAlone: LeftAlone = [];
      game.fight.history = game.fight.history.slice(0, -1);
      game.events.push({ type: "undone", action: action.type, character: action.character, leftAlone });
      leftAlone.push(...action.steps.flatMap((step) => undoStep(game, step, action)));
      undoCharacters(game, structuredClone(action));
      undoOrder(game, action);
      leftAlone.push(...undoSlots(game, action));
      const whole = wholeFightOf(game.fight);
      revert(whole, wholeFightOf(action.before), wholeFightOf(action.after));
      Object.assign(game.fight, whole);
      for (const { id } of action.before.characters) {
        const character = findCharacter(game.fight, id);
        if (character) ignoreOrders(game, character);
      }
    },
  };
}

function revert<Item extends object>(now: Item, before: Item, after: Item): void {
  // An optional field may be in only one of the two.
  for (const key in { ...after, ...before }) if (same(now[key], after[key])) now[key] = before[key];
}

function undoCharacters(game: Game, { before, after }: Action): void {
  for (const was of before.characters) {
    const actorState = game.snapshot.actorStates.get(was.id);
    const became = after.characters.find(({ id }) => id === was.id);
    const now = findCharacter(game.fight, was.id);
    if (!actorState) continue;
    if (!now && !became) {
      game.fight.characters.push(was);
      game.fight.departed = game.fight.departed?.filter(({ character }) => character.id !== was.id);
    }
    if (!now || !became) continue;

    // Clear the dead status even if none of our steps set it: it may have come from the system or the token's HUD.
    if (became.down === "dead" && was.down !== "dead") actorState.dead = false;
    const { owedRolls: owed, failedRoll } = now;
    revert(now, was, became);
    if (now.owedRolls === 0) now.failedRoll &&= undefined;
    if (owed === 0 || (failedRoll && now.owedRolls > 0)) askForNextRoll(game, now);
    else if (now.owedRolls === 0) game.events.push({ type: "rollDismissed", character: now.id });
  }
}

function undoOrder({ fight }: Game, { stood }: Action): void {
  const order = fight.characters.filter((each) => !stood.some(({ id }) => id === each.id));
  for (const { id, index } of stood) {
    const character = findCharacter(fight, id);
    if (character) order.splice(index, 0, character);
  }
  fight.characters = order;
}

function undoSlots({ fight }: Game, { before, after }: Action): LeftAlone {
  const leftAlone: LeftAlone = [];
  for (const became of after.slots) {
    const now = fight.slots.find(({ id }) => id === became.id);
    const was = before.slots.find(({ id }) => id === became.id) ?? { ...became, occupant: null };
    if (!now) continue;
    if (was.occupant !== became.occupant && now.occupant !== became.occupant) {
      leftAlone.push({ what: "slot", character: now.occupant });
    }
    revert(now, was, became);
  }
  // Empty any slot whose restored occupant has since changed seats, died, tapped out or taken another slot.
  const seated = new Set<string>();
  for (const slot of fight.slots) {
    const occupant = findCharacter(fight, slot.occupant);
    const fits = occupant?.seat === slot.seat && occupant.down !== "dead" && !occupant.tapped;
    if (fits && !seated.has(occupant.id)) seated.add(occupant.id);
    else slot.occupant = null;
  }
  for (const character of fight.characters) if (!isActive(fight, character)) character.waiting = null;
  return leftAlone;
}

function undoStep(game: Game, step: Step, action: Action): LeftAlone {
  if (step.kind === "endTurn") {
    if (game.fight.turnsSeen > action.turnsSeen + 1) return [{ what: "turn", character: null }];
    forgetTurn(game);
    giveTurn(game, step.slot, step.round);
    game.fight.acted = action.acted;
    game.fight.turnsSeen = action.turnsSeen;
    return [];
  }
  // Luck comes back whatever has been spent or gained since.
  if (step.kind === "fleetingLuck") changeFleetingLuck(game, step.user, step.from - step.to);
  const actorState = "character" in step && game.snapshot.actorStates.get(step.character);
  if (!actorState) return [];
  if (step.kind === "dead") actorState.dead = !step.to;
  else if (step.kind === "role") actorState.role = step.from ?? undefined;
  else if (step.kind === "partner") actorState.partner = step.from ?? undefined;
  else if (step.kind === "luck") {
    actorState.luck &&= { ...actorState.luck, points: actorState.luck.points + step.from - step.to };
  } else if (step.kind === "memory") {
    const memory = { ...(actorState.memory ?? step.to) };
    revert(memory, step.from, step.to);
    actorState.memory = memory;
  } else if (step.kind === "ownership") {
    if ((actorState.ownership?.[step.user] ?? null) === step.to) setOwnership(actorState, step.user, step.from);
  } else if (step.kind === "hp" && actorState.hp === step.to) actorState.hp = step.from;
  else if (step.kind === "position" && samePosition(actorState.position, step.to)) actorState.position = step.from;
  else return [{ what: step.kind, character: step.character }];
  return [];
}
