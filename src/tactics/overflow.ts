import { type Encounter, MAX_PARTICIPANTS, MAX_ZONES } from "../rules/tactics";
import { announce, listOf, localize } from "./i18n";
import { nameOf } from "./characters";
import { admit, rosterOf } from "./roster";
import { regionsLeftOut, sceneOf } from "./zones";

/** Who and what an encounter leaves out for being over a limit, in words for the GM. */
export function overflowOf(combat: Combat.Implementation, encounter: Encounter): string[] {
  const isFull = encounter.participants.length >= MAX_PARTICIPANTS;
  const characters = isFull ? admit(rosterOf(combat), encounter).leftOut.map(({ id }) => nameOf(id)) : [];
  const regions = regionsLeftOut(sceneOf(combat));
  const told = (key: string, limit: number, names: string[]) =>
    names.length > 0 ? localize(key, { limit, names: listOf(names) }) : [];
  return [
    told("Notice.tooManyParticipants", MAX_PARTICIPANTS, characters),
    told("Notice.tooManyZones", MAX_ZONES, regions),
  ].flat();
}

const announced = new WeakMap<Combat.Implementation, string[]>();

/** Warns once, since the tracker, which also shows this, may be closed. */
export function announceOverflow(combat: Combat.Implementation, encounter: Encounter): void {
  const texts = overflowOf(combat, encounter);
  if (texts.length > (announced.get(combat)?.length ?? 0)) for (const text of texts) announce("warn", text);
  announced.set(combat, texts);
}
