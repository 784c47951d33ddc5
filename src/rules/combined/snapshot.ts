import { GM_SEAT, UNASSIGNED } from "../tact/fight";
import type { ActorState, WorldSnapshot } from "../tact/snapshot";
import { type Encounter, type EnemyType, groupSize, outsideAFight, type Sheet, vitalsFor } from "../tactics";

/** What Tactics knows about the characters in a snapshot. */
export interface TacticsFacts {
  characters: {
    id: string;
    sheet: Sheet | null;
    type: EnemyType | null;
    isHostile: boolean;
    /** Where a decision that is not yet carried out moves their token. */
    movedTo?: { x: number; y: number } | undefined;
  }[];
  participants: Encounter["participants"];
  freeOrder: boolean;
}

/** Ours: a Defeated enemy is dead to TACT. A Defeated PC is incapacitated, unless they have a score for the Door. */
function healthOf(was: ActorState, sheet: Sheet, health: { value: number; max: number }, isFoe: boolean) {
  const isFallen = health.value === 0 && !isFoe && sheet.doorScore === null;
  const hasCondition = was.hasCondition ?? was.helpless;
  const hp = { hp: isFallen ? null : health.value, maxHp: health.max };
  return { ...hp, score: sheet.doorScore, level: sheet.level, hasCondition, helpless: hasCondition || isFallen };
}

/** The snapshot with Tactics' Health, groups and actions in it. It can be applied again, with newer facts. */
export function withTactics(
  snapshot: WorldSnapshot,
  seated: readonly { id: string; seat: string }[],
  { characters, participants, freeOrder }: TacticsFacts,
): WorldSnapshot {
  // A system with one type of actor would have TACT take every enemy for somebody's character.
  const newcomers = snapshot.newcomers.map((newcomer) => {
    const isEnemy = characters.some(({ id, type, isHostile }) => id === newcomer.id && isHostile && type);
    return newcomer.seat === UNASSIGNED && isEnemy ? { ...newcomer, seat: GM_SEAT } : newcomer;
  });
  const seats = new Map([...seated, ...newcomers].map(({ id, seat }) => [id, seat]));
  // Health depends on Tier and so on sides. They come from the seats, since the encounter may have been deleted.
  const state = outsideAFight(characters.map(({ id, sheet }) => ({ id, owners: [], sheet })));
  for (const place of state.encounter.participants) place.side = seats.get(place.id) === GM_SEAT ? "enemies" : "pcs";

  const actorStates = new Map(snapshot.actorStates);
  for (const { id, sheet, type, movedTo } of characters) {
    const [was, vitals] = [actorStates.get(id), sheet && vitalsFor(state, id)];
    if (!was) continue;
    actorStates.set(id, {
      ...was,
      ...(type && { group: { kind: type, size: groupSize(type) } }),
      ...(sheet && vitals && healthOf(was, sheet, vitals.health, seats.get(id) === GM_SEAT)),
      position: { ...was.position, ...movedTo },
      hasActed: participants.some((place) => place.id === id && place.actions > 0),
    });
  }
  return { ...snapshot, newcomers, actorStates, freeOrder };
}
