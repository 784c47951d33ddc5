import type { FightEvent } from "./events";
import type { Character, Fight } from "./fight";
import type { Refusal } from "./refusals";
import { NOWHERE, type Step } from "./steps";
import type { ActorState, WorldSnapshot } from "./snapshot";

/** Everything that the rules read: the saved fight, and a snapshot of the world. */
export interface View {
  fight: Fight;
  snapshot: WorldSnapshot;
}

/** The working copy for one decision. Rules mutate it, and callers never see it. */
export interface Game extends View {
  events: FightEvent[];
  /** Changes to turns, initiative and Fleeting Luck. Changes to actors are found by comparing snapshots instead. */
  trackerSteps: Step[];
  /** Who has just left each slot, by slot id. Slots are refilled only after everyone who fell together has left. */
  leavers: Map<string, string | null>;
  /** How many Door rolls to make now, by character. */
  due: Map<string, number>;
  dice: number[];
  /** The faces of the first die that was wanted and not passed in. The decision is then void. */
  missingDie?: number;
  /** The fight is ending, so owed rolls do not wait for an answer about Luck. */
  ending?: boolean;
  /** The tracker came to a row that gets no turn this round (R4, R40), and this decision passes over it. */
  skipsTurn?: boolean;
}

/** The next of the dice that were passed in. With none left, it notes which is missing and gives a placeholder. */
export function drawDie(game: Pick<Game, "dice" | "missingDie">, faces: number): number {
  const die = game.dice.shift();
  if (die === undefined) game.missingDie ??= faces;
  return die ?? 1;
}

export interface Move {
  /** Reasons to refuse it, most important first. `false` entries are ignored. */
  objections: (Refusal | false)[];
  make(): void;
}

export const refuse = (refusal: Refusal): Move => ({ objections: [refusal], make: () => undefined });

export function gameOn({ fight, snapshot }: View, dice: readonly number[] = []): Game {
  return { fight, snapshot, events: [], trackerSteps: [], leavers: new Map(), due: new Map(), dice: [...dice] };
}

export function copyOf({ fight, snapshot }: View): View {
  const characters = fight.characters.map((each) => ({
    ...each,
    held: [...each.held],
    waiting: each.waiting && { ...each.waiting },
  }));
  const actorStates = new Map([...snapshot.actorStates].map(([id, actorState]) => [id, { ...actorState }]));
  return {
    // History and notes are only ever replaced, so they can be shared.
    fight: { ...fight, characters, slots: fight.slots.map((slot) => ({ ...slot })) },
    snapshot: { ...snapshot, actorStates, places: [...snapshot.places] },
  };
}

export const findCharacter = (fight: Fight, id: string | null | undefined) =>
  fight.characters.find((character) => character.id === id);

/** A placeholder for a character whose token has been deleted, until the next sync removes them from the fight. */
const NO_ACTOR: ActorState = {
  hp: null,
  maxHp: null,
  score: null,
  level: 0,
  dead: false,
  helpless: false,
  hidden: true,
  owners: [],
  orders: null,
  position: NOWHERE,
};

export const actorStateOf = ({ snapshot }: View, { id }: Character): ActorState =>
  snapshot.actorStates.get(id) ?? { ...NO_ACTOR };
