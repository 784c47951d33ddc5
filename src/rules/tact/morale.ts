import { type Character, GM_SEAT, type MoraleTrigger } from "./fight";
import { waveOf } from "./foe-order";
import { actorStateOf, drawDie, findCharacter, type Game, type Move, type View } from "./game";
import { requestLeave } from "./leave-request";
import { tap } from "./leaving";
import { canFight, currentWave, isActive, rosterOf } from "./standing";

export const MORALE_DC = 11;
const MORALE_DIE = 20;

/** R39: the triggers that the fight has reached, the gravest last. */
function triggersReached(view: View): MoraleTrigger[] {
  const foes = rosterOf(view.fight, GM_SEAT).filter(({ deadOnArrival }) => !deadOnArrival);
  const fallen = foes.filter(({ down }) => down !== null).length;
  const [first, second] = foes;
  if (!first) return [];
  if (second) return fallen === 0 ? [] : fallen * 2 < foes.length ? ["firstFell"] : ["firstFell", "halfFell"];
  const { hp, maxHp } = actorStateOf(view, first);
  return fallen === 0 && hp !== null && maxHp !== null && hp * 2 <= maxHp ? ["loneWounded"] : [];
}

const isLeaving = ({ waiting }: Character) => waiting?.move === "tapOut";

/** The foes whose morale can break. Those who are hidden or held back are not in the fight yet. */
export function waverers(view: View): Character[] {
  const wave = currentWave(view);
  return rosterOf(view.fight, GM_SEAT).filter(
    (foe) =>
      canFight(view, foe) &&
      !isLeaving(foe) &&
      !actorStateOf(view, foe).morale?.fearless &&
      (waveOf(view, foe) <= wave || isActive(view.fight, foe)),
  );
}

/** Offers each check once. Triggers that come together make one check. */
export function watchMorale(game: Game): void {
  if (!game.snapshot.options.morale) return;
  const seen = game.fight.morale?.seen ?? [];
  const fresh = triggersReached(game).filter((trigger) => !seen.includes(trigger));
  const trigger = fresh.at(-1);
  if (!trigger) return;
  const open = waverers(game).length > 0 ? trigger : null;
  game.fight.morale = { seen: [...seen, ...fresh], open, failed: null };
  if (open) game.events.push({ type: "moraleDue", trigger });
}

/** The waverers, in the groups that share a roll. */
export function moraleGroups(view: View): { foes: [Character, ...Character[]]; will: number | null }[] {
  const groups = new Map<string, ReturnType<typeof moraleGroups>[number]>();
  for (const foe of waverers(view)) {
    const { kind = foe.id, will = null } = actorStateOf(view, foe).morale ?? {};
    const key = [kind, will].join();
    const group = groups.get(key);
    if (group) group.foes.push(foe);
    else groups.set(key, { foes: [foe], will });
  }
  return [...groups.values()];
}

export function rollMorale(game: Game, modifier: number): Move {
  const { morale } = game.fight;
  const groups = moraleGroups(game).flatMap(({ foes, will }) => (will === null ? [] : { foes, will }));
  return {
    objections: [(!morale?.open || morale.failed !== null || groups.length === 0) && "noMoraleCheck"],
    make() {
      const checks = groups.map(({ foes, will }) => {
        const die = drawDie(game, MORALE_DIE);
        return { foes: foes.map(({ id }) => id), die, will, holds: die + will + modifier >= MORALE_DC };
      });
      game.fight.morale &&= { ...game.fight.morale, failed: checks.flatMap(({ foes, holds }) => (holds ? [] : foes)) };
      game.events.push({ type: "moraleRolled", modifier, checks });
    },
  };
}

/** Foes who flee tap out. One that is being attacked waits for the blow (T7). */
export function flee(game: Game, ids: readonly string[]): Move {
  const { fight } = game;
  const named = [...new Set(ids)].flatMap((id) => findCharacter(fight, id) ?? []);
  const foes = named.filter((foe) => foe.down === null && !foe.tapped && !isLeaving(foe));
  return {
    objections: [named.some(({ seat }) => seat !== GM_SEAT) && "foesOnly", foes.length === 0 && "nobodyToFlee"],
    make() {
      // The benched go at once, so that none of them steps in for another.
      for (const foe of foes) {
        if (isActive(fight, foe) || foe.threats + foe.owedRolls > 0) {
          requestLeave(game, foe, { move: "tapOut", replacement: null, needsNoSpare: true });
        } else tap(game, foe, {});
      }
      // The check is settled, unless there is a roll to go on from.
      if (fight.morale?.failed === null) fight.morale = { ...fight.morale, failed: [] };
    },
  };
}
