import { isAttack, movesUser, type Power, tagsOf } from "../data/power";
import type { RollKind } from "../data/words";
import { netAdvantage } from "../roll";
import { type Fighter, findFighter, relationOf, type State, tierGap } from "./state";
import { type Held, isImmune, statusesOf } from "./statuses";

/** One reason for Advantage, or for Disadvantage when negative. `source` is the character behind it. */
export interface Edge {
  amount: number;
  from: "status" | "slowed" | "tier" | "situation";
  source: string | null;
}

export interface Advantage {
  net: number;
  edges: Edge[];
}

interface Attempt {
  kinds: RollKind[];
  tags: string[];
  situation: number;
}

function edgesFrom(state: State, held: Held[], on: "own" | "against", attempt: Attempt, other?: Fighter): Edge[] {
  return held.flatMap(({ status, source }) => {
    if (status.type !== "advantage" && status.type !== "disadvantage") return [];
    if (status.on !== on || (status.rolls !== "all" && !attempt.kinds.includes(status.rolls))) return [];
    if (status.only && !attempt.tags.includes(status.only)) return [];
    const layer = findFighter(state, source);
    if (status.party === "notSource" && other?.id === source) return [];
    if (status.party === "sourceAllies" && !(layer && other && relationOf(layer, other) === "ally")) return [];
    return [{ amount: status.type === "advantage" ? status.amount : -status.amount, from: "status", source }];
  });
}

function advantageOn(state: State, roller: Fighter, attempt: Attempt, target?: Fighter): Advantage {
  const held = statusesOf(state, roller);
  const edges = edgesFrom(state, held, "own", attempt, target);
  edges.push({ amount: tierGap(state, roller), from: "tier", source: roller.id });
  const slowed = held.find(({ status }) => status.type === "slowed");
  if (slowed && attempt.kinds.includes("movement")) edges.push({ amount: -1, from: "slowed", source: slowed.source });
  if (target && target.id !== roller.id) {
    edges.push(...edgesFrom(state, statusesOf(state, target), "against", attempt, roller));
    const opposed = relationOf(roller, target) === "enemy";
    if (opposed) edges.push({ amount: -tierGap(state, target), from: "tier", source: target.id });
  }
  edges.push({ amount: attempt.situation, from: "situation", source: null });

  // Ours: a target's Tier and the situation are outside sources too.
  const immune = isImmune(state, roller, "disadvantage");
  const counted = edges.filter(({ amount, source }) => amount > 0 || (amount < 0 && (!immune || source === roller.id)));
  return { net: netAdvantage(counted.reduce((sum, { amount }) => sum + amount, 0)), edges: counted };
}

export const taskAdvantage = (state: State, roller: Fighter, moving: boolean, situation = 0) =>
  advantageOn(state, roller, { kinds: moving ? ["tasks", "movement"] : ["tasks"], tags: [], situation });

/** Ours: several targets share one roll, made against the hardest of them. */
export function powerAdvantage(state: State, user: Fighter, power: Power, targets: Fighter[], situation = 0) {
  const attempt: Attempt = { kinds: [], tags: tagsOf(power), situation };
  if (isAttack(power)) attempt.kinds.push("attacks");
  if (movesUser(power)) attempt.kinds.push("movement");
  const each = targets.map((target) => advantageOn(state, user, attempt, target));
  return each.sort((a, b) => a.net - b.net)[0] ?? advantageOn(state, user, attempt);
}
