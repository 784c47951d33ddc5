import { budget } from "../budget";
import { odds } from "../odds";
import { roleSpread } from "../roles";
import { ACTIONS_PER_TURN } from "./actions";
import { powerAdvantage } from "./advantage";
import { currentActivation, hasActed, hasBegun, isActing, sideUp, waitingGroups } from "./order";
import {
  escalationFor,
  escalationOf,
  fighters,
  findFighter,
  isDefeated,
  rangeTo,
  type State,
  tierGap,
  vitalsOf,
} from "./state";
import { boostOf, defencesOf, statusesOf } from "./statuses";
import { targetsOf } from "./targets";
import { usesLeft } from "./uses";

/** The encounter as the tracker shows it. It includes hidden foes, so filter it for players. */
export function overview(state: State) {
  const { encounter } = state;
  const all = fighters(state);
  const pcs = all.filter(({ place }) => place.side === "pcs" && place.slot !== null);
  // Ours: the budget weighs every foe still standing, benched or not, against the PCs who hold a slot.
  const foes = all.filter((foe) => foe.place.side === "enemies" && !isDefeated(state, foe));
  return {
    round: encounter.round,
    step: encounter.step,
    escalation: escalationOf(encounter),
    acting: currentActivation(encounter),
    sideUp: sideUp(state),
    waitingGroups: waitingGroups(state),
    budget: budget(
      foes.map(({ enemyType }) => enemyType),
      pcs.length,
    ),
    roles: roleSpread(pcs.flatMap(({ sheet }) => sheet ?? [])),
  };
}

/** Everything a row, sheet or token shows of one participant. Null for anyone else. */
export function standingOf(state: State, id: string) {
  const fighter = findFighter(state, id);
  if (!fighter) return null;
  const { slot, side, zone, actions, freeActions, riders } = fighter.place;
  const begun = slot !== null && hasBegun(state.encounter, slot);
  return {
    slot,
    side,
    zone,
    enemyType: fighter.enemyType,
    acting: isActing(state, fighter),
    /** True from the start of the slot's last activation. */
    acted: slot !== null && hasActed(state.encounter, slot),
    actionsLeft: Math.max(0, ACTIONS_PER_TURN - (begun ? actions : 0)),
    freeActions,
    defeated: isDefeated(state, fighter),
    vitals: vitalsOf(state, fighter),
    tierGap: tierGap(state, fighter),
    statuses: statusesOf(state, fighter).map(({ status }) => status),
    riders,
    uses: (fighter.sheet?.powers ?? []).map((power) => ({ power: power.id, left: usesLeft(fighter, power) })),
  };
}

/** Advantage, range and exact odds before a roll. Null when the character has no such power. */
export function forecast(
  state: State,
  aim: { character: string; power: string; targets?: string[]; advantage?: number },
) {
  const user = findFighter(state, aim.character);
  const power = user?.sheet?.powers.find(({ id }) => id === aim.power);
  if (!user || !power) return null;
  const targets = targetsOf(
    state,
    user,
    power,
    aim.targets?.filter((id) => findFighter(state, id)),
  );
  const advantage = powerAdvantage(state, user, power, targets, aim.advantage);
  const escalation = escalationFor(state, user);
  const options = { advantage: advantage.net, escalation, boost: boostOf(state, user, power) };
  return {
    advantage,
    escalation,
    /** Against a target with no statuses. */
    odds: odds(power, options),
    targets: targets.map((target) => ({
      character: target.id,
      range: rangeTo(state, user, target),
      odds: odds(power, { ...options, target: defencesOf(state, target, power) }),
    })),
  };
}
