import type { FightEvent } from "../tact/events";
import { type Fight, GM_SEAT } from "../tact/fight";

/** Who last struck a character, for the graveyard. `aimed` means that the attack's damage has yet to come. */
export interface Blow {
  character: string;
  by: string;
  aimed: boolean;
}

export interface Attack {
  character: string;
  targets: readonly string[];
}

/** Damage with no attack behind it is put down to the foe whose turn it is. Only the players' side is recorded. */
export function blowsAfter(
  before: readonly Blow[],
  { fight, attacks, events }: { fight: Fight; attacks: readonly Attack[]; events: readonly FightEvent[] },
  nameOf: (character: string) => string,
): Blow[] {
  const blows = new Map(before.map((blow) => [blow.character, blow]));
  for (const { character: attacker, targets } of attacks) {
    for (const character of targets) blows.set(character, { character, by: nameOf(attacker), aimed: true });
  }
  const foe = fight.slots.find(({ id, seat }) => id === fight.turn && seat === GM_SEAT)?.occupant;
  for (const event of events) {
    if (event.type !== "hit" && event.type !== "hitHeld") continue;
    const { character } = event;
    const last = blows.get(character);
    const by = last?.aimed ? last.by : foe ? nameOf(foe) : "";
    // A held hit is reported again when it lands, which may be on anyone's turn.
    const wasHeld =
      event.type === "hit" && fight.characters.some(({ id, held }) => id === character && held.length > 0);
    if (!wasHeld) blows.set(character, { character, by, aimed: false });
  }
  const allies = new Set(fight.characters.flatMap(({ id, seat }) => (seat === GM_SEAT ? [] : id)));
  return [...blows.values()].filter(({ character }) => allies.has(character));
}
