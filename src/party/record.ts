import { actorOf } from "../combat/actors";
import { tokenFrom } from "../compat/documents";
import { caughtUp } from "../rules/party/play";
import { same } from "../rules/same";
import type { CharacterResult } from "../rules/tact/ending";
import { GM_SEAT } from "../rules/tact/fight";
import { NOTHING_SAVED, readParty, saveParty } from "../storage/party";
import { dataOf } from "../storage/reading";
import { partySystem } from "../systems/party";
import { readWorld } from "./world";

/** Saves the deaths, fates and notes of the Aftermaths, which are not kept for ever. Call it inside the queue. */
export async function recordAftermaths(): Promise<void> {
  const reading = readParty();
  if (reading.state === "unreadable") return;
  const saved = dataOf(reading) ?? NOTHING_SAVED;
  const next = { ...saved, ...caughtUp({ party: saved, world: readWorld(saved) }).party };
  if (!same(next, saved)) await saveParty(next);
}

/** R35: the experience that the foes are worth, less any who were dead already or never showed themselves. */
export function worthOf(results: readonly CharacterResult[]): number | undefined {
  const { experience } = partySystem();
  if (!experience?.worth) return undefined;
  const tookPart = ({ seat, deadOnArrival, standing, character }: CharacterResult) =>
    seat === GM_SEAT && !deadOnArrival && !(standing === "passive" && tokenFrom(character)?.hidden);
  const foes = results.filter(tookPart).flatMap((result) => actorOf(result) ?? []);
  return foes.reduce((sum, foe) => sum + (experience.worth?.(foe) ?? 0), 0);
}
