import type { Character } from "./fight";
import { actorStateOf, type Game } from "./game";
import type { Memory } from "./steps";
import type { ActorState } from "./snapshot";

/** The value of Foundry's `DOCUMENT_OWNERSHIP_LEVELS.OWNER`, which the rules cannot import. */
export const OWNER = 3;

export const NO_MEMORY: Memory = { seat: null, rank: null, door: null, loan: null };

export interface Ranking {
  /** Their place in the order remembered from earlier fights. */
  remembered: number | null;
  assigned: boolean;
  name: string;
}

const byName = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** R2: the remembered order first, then the user's assigned character, then by name. */
export function rosterOrder(a: Ranking, b: Ranking): number {
  const rank = ({ remembered }: Ranking) => remembered ?? Number.MAX_SAFE_INTEGER;
  return rank(a) - rank(b) || Number(b.assigned) - Number(a.assigned) || byName.compare(a.name, b.name);
}

/** R1: remembers a seat, rank, Door or loan on the actor, for later fights. */
export function keepChoice(game: Game, character: Character, choice: Partial<Memory>): void {
  const actorState = actorStateOf(game, character);
  if (actorState.memory) actorState.memory = { ...actorState.memory, ...choice };
}

/** A seat's roster as if every loan had ended, in the order that the next fight would use. */
export function homeRoster(game: Game, seat: string): Character[] {
  const rankingOf = (character: Character): Ranking => {
    const { memory, name = "", assignedTo = [] } = actorStateOf(game, character);
    return { remembered: memory?.rank ?? null, assigned: assignedTo.includes(seat), name };
  };
  const roster = game.fight.characters.filter((each) => (each.home ?? each.seat) === seat);
  return roster.toSorted((a, b) => rosterOrder(rankingOf(a), rankingOf(b)));
}

export function keepOrder(game: Game, roster: readonly Character[]): void {
  for (const [rank, character] of roster.entries()) keepChoice(game, character, { rank });
}

export function setOwnership(actorState: ActorState, user: string, level: number | null): void {
  const others = Object.entries(actorState.ownership ?? {}).filter(([id]) => id !== user);
  actorState.ownership = Object.fromEntries(level === null ? others : [...others, [user, level]]);
}

/** R7: takes back the ownership that came with a loan. */
export function endLoan(game: Game, character: Character): void {
  const { memory, ownership } = actorStateOf(game, character);
  if (!memory?.loan) return;
  const { to, level } = memory.loan;
  if (ownership?.[to] === OWNER) setOwnership(actorStateOf(game, character), to, level);
  keepChoice(game, character, { loan: null });
}

/** Makes the player of the character's seat an owner, for the length of a loan or for good. */
export function grantOwnership(game: Game, character: Character, { loan }: { loan: boolean }): void {
  const { memory, ownership } = actorStateOf(game, character);
  const to = character.seat;
  if (!loan && memory?.loan?.to === to) keepChoice(game, character, { loan: null });
  if (!ownership || (ownership[to] ?? ownership.default) === OWNER) return;
  if (loan) keepChoice(game, character, { loan: { to, level: ownership[to] ?? null } });
  setOwnership(actorStateOf(game, character), to, OWNER);
}
