import type { FightEvent } from "./events";
import type { Character, Fight } from "./fight";
import type { Refusal } from "./refusals";
import { NOWHERE, type Step } from "./steps";
import type { ActorState, WorldSnapshot } from "./snapshot";

/** A fight and the table it is played on. */
export interface View {
  fight: Fight;
  snapshot: WorldSnapshot;
}

/** The private copy that one decision works on. Rules change it in place; callers never see it. */
export interface Game extends View {
  events: FightEvent[];
  /** Steps for the tracker. Those for bodies are found by comparing tables. */
  trackerSteps: Step[];
  /** Who has just left each slot, so that knock-outs at the same moment are settled together. */
  leavers: Map<string, string | null>;
  /** Rolls that are to be made now, by character. */
  due: Map<string, number>;
  dice: number[];
}

export interface Move {
  /** In the order that a user should hear of them. */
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

/** What a character has for a body between the deletion of their token and the fight's next look. */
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
