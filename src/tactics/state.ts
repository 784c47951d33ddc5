import { type Encounter, outsideAFight, type State } from "../rules/tactics";
import { uses } from "./settings";
import { isOn } from "./switch";
import { actorOf, characterOf, lazyViewOf } from "./characters";
import { readSaved, savedOf, unsaved } from "../storage/tactics/encounter";

export function stateWith(combat: Combat.Implementation, encounter: Encounter): State {
  const readView = lazyViewOf(combat);
  return {
    characters: encounter.participants.map(({ id }) => characterOf(combat, id, readView)),
    encounter: { ...encounter, escalates: encounter.escalates && uses("Escalation") },
  };
}

export function stateOf(combat: Combat.Implementation): State | undefined {
  const encounter = isOn() ? savedOf(combat)?.encounter : undefined;
  return encounter && stateWith(combat, encounter);
}

/** Whether the encounter is Phased or Popcorn. */
export function keepsOrder(combat: Combat.Implementation): boolean {
  if (!uses("Rounds") || readSaved(combat).state === "unreadable") return false;
  return (savedOf(combat) ?? unsaved(combat)).encounter.rounds.type !== "standard";
}

function findPlace(isMeant: (id: string) => boolean) {
  const found = game.combats.contents.flatMap((combat) => {
    const place = savedOf(combat)?.encounter.participants.find(({ id }) => isMeant(id));
    return place ? { combat, id: place.id } : [];
  });
  return found.find(({ combat }) => combat.started) ?? found[0];
}

/** Where a character is now: in an encounter, or between fights. An actor, or a linked copy, stands for their token. */
export function whereIs(named: string): { combat: Combat.Stored | null; id: string } {
  const actor = actorOf(named);
  const place = findPlace((id) => id === named) ?? (actor && findPlace((id) => actorOf(id) === actor));
  return place ?? { combat: null, id: named };
}

export function situationOf(named: string) {
  const { combat, id } = whereIs(named);
  return { combat, id, state: (combat && stateOf(combat)) ?? outsideAFight([characterOf(null, id)]) };
}
