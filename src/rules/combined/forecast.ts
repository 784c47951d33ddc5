import type { FighterSheet } from "../forecast/sheet";
import type { Strike, Table } from "../forecast/table";
import { isAttack, type Odds, odds, type Power, type State } from "../tactics";
import { ACTIONS_PER_TURN } from "../tactics/fight/actions";
import { powerAdvantage } from "../tactics/fight/advantage";
import { hasActed, isActing } from "../tactics/fight/order";
import { escalationOf, type Fighter, findFighter, vitalsOf } from "../tactics/fight/state";
import { boostOf, defencesOf } from "../tactics/fight/statuses";
import { resourceOf, usesLeft } from "../tactics/fight/uses";
import { MAX_ESCALATION } from "../tactics/roll";

/** Every chance of a roll of up to six dice is a whole number of these. */
const FALLS = 6 ** 6;

const harmFor = ({ harm }: Odds, fall: number) => {
  let left = fall - 0.5;
  return harm.find(({ chance }) => (left -= chance * FALLS) < 0)?.amount ?? 0;
};

/** The HP, Endurance included, at or under which they are Staggered. */
function staggeredAt(state: State, fighter: Fighter): number {
  const vitals = vitalsOf(state, fighter);
  return vitals?.endurance ? vitals.health.max - 1 : (vitals?.health.max ?? 0) / 2;
}

/** Turns Tactics' sheets into a forecast's. Its odds are Tactics' own exact ones, worked out when first needed. */
export class TacticsForecast {
  readonly #state: State;
  readonly #odds = new Map<string, Odds>();

  constructor({ characters, encounter }: State) {
    // Riders run out within a round or two, and the forecast does not play them.
    const participants = encounter.participants.map((place) => ({ ...place, riders: [] }));
    this.#state = { characters, encounter: { ...encounter, participants } };
  }

  get alternate(): Table["alternate"] {
    const { type, turns, activations } = this.#state.encounter.rounds;
    if (type === "standard") return undefined;
    return type === "phased" ? { players: Infinity, foes: Infinity } : { players: turns, foes: activations };
  }

  /** `escalatesWeapons` is the GM's choice to add Escalation to the game system's attack rolls. */
  amend(id: string, sheet: FighterSheet, escalatesWeapons: boolean): FighterSheet {
    const state = this.#state;
    const fighter = findFighter(state, id);
    if (!fighter) return sheet;
    const { slot, side } = fighter.place;
    const isDone = !isActing(state, fighter) || fighter.place.actions > 0;
    return {
      ...sheet,
      ...(this.alternate && { acted: slot !== null && hasActed(state.encounter, slot) && isDone }),
      ...(escalatesWeapons && side === "pcs" && { bonusIn: (round: number) => this.#escalation(round) }),
      ...(fighter.sheet && {
        extraHp: vitalsOf(state, fighter)?.endurance?.value ?? 0,
        powers: this.#powersOf(fighter),
      }),
    };
  }

  #escalation(round: number): number {
    return escalationOf({ ...this.#state.encounter, round });
  }

  /** Each action uses whichever attack does most to its target and can still be paid for. */
  #powersOf(user: Fighter): NonNullable<FighterSheet["powers"]> {
    const powers = (user.sheet?.powers ?? []).filter((power) => isAttack(power) && power.kind !== "reaction");
    const actions = user.place.side === "pcs" ? ACTIONS_PER_TURN : (user.sheet?.attacks ?? 1);
    const choicesFor = this.#chooser(user, powers);
    const uses = powers.map((power) => usesLeft(user, power) ?? Infinity);
    const stock = powers.flatMap(({ cost }) =>
      cost ? [[cost.resource, resourceOf(user, cost.resource)?.value ?? 0] as const] : [],
    );
    function arm(): Strike[] {
      const [usesLeft, stockLeft] = [[...uses], new Map(stock)];
      const strike: Strike = (dice, target, round) => {
        for (const { index, cost, odds } of choicesFor(target.id, target.hp, round)) {
          const [left, inStock] = [usesLeft[index] ?? 0, cost ? (stockLeft.get(cost.resource) ?? 0) - cost.amount : 0];
          if (left === 0 || inStock < 0) continue;
          usesLeft[index] = left - 1;
          if (cost) stockLeft.set(cost.resource, inStock);
          return harmFor(odds, dice(FALLS));
        }
        return 0;
      };
      return new Array<Strike>(powers.length > 0 ? actions : 0).fill(strike);
    }
    const { rounds, escalates } = this.#state.encounter;
    return { names: powers.map(({ name }) => name), arm, source: [user.sheet, uses, rounds, escalates] };
  }

  /** Gives the user's powers with their odds against a target, best first. */
  #chooser(user: Fighter, powers: readonly Power[]) {
    const state = this.#state;
    type Choices = { index: number; cost: Power["cost"]; odds: Odds }[];
    const targets = new Map<string, { target: Fighter | undefined; staggeredAt: number; choices: Choices[] }>();
    return (id: string, hp: number, round: number): Choices => {
      let known = targets.get(id);
      if (!known) {
        const target = findFighter(state, id);
        known = { target, staggeredAt: target ? staggeredAt(state, target) : 0, choices: [] };
        targets.set(id, known);
      }
      const { target, choices } = known;
      // A power does nothing to someone with no Tactics sheet.
      if (!target?.sheet) return [];
      const staggered = hp <= known.staggeredAt;
      return (choices[2 * Math.min(round, MAX_ESCALATION + 1) + Number(staggered)] ??= powers
        .map((power, index) => ({ index, cost: power.cost, odds: this.#oddsOf(user, power, target, staggered, round) }))
        .sort((a, b) => b.odds.meanHarm - a.odds.meanHarm));
    };
  }

  #oddsOf(user: Fighter, power: Power, target: Fighter, staggered: boolean, round: number): Odds {
    const state = this.#state;
    const options = {
      advantage: powerAdvantage(state, user, power, [target]).net,
      escalation: user.place.side === "pcs" ? this.#escalation(round) : 0,
      boost: boostOf(state, user, power),
      target: { ...defencesOf(state, target, power), staggered },
    };
    const key = JSON.stringify([power.lines, options]);
    const known = this.#odds.get(key) ?? odds(power, options);
    this.#odds.set(key, known);
    return known;
  }
}
