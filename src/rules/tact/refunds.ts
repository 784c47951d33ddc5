import type { Change, Charge } from "./entries";
import type { ActorStatus } from "./actor-status";

type Taken = Pick<Charge, "changes">;

const changeTo = (path: string, { changes }: Taken) => changes.find((change) => change.path === path);

/** The sequence of charges that took a field from `value` to its current value. Undefined if no sequence fits. */
function chargesSince(
  path: string,
  value: number,
  actorStatus: ActorStatus,
  charges: readonly Taken[],
): Taken[] | undefined {
  if (value === actorStatus.stored(path)) return [];
  for (const charge of charges) {
    const change = changeTo(path, charge);
    const others = charges.filter((each) => each !== charge);
    const rest = change?.from === value && chargesSince(path, change.to, actorStatus, others);
    if (rest) return [charge, ...rest];
  }
  return undefined;
}

/** The charges made after this one, in order. Those that took nothing, as the score was at its floor, go last. */
function madeSince(charge: Taken, others: readonly Taken[], actorStatus: ActorStatus): Taken[] {
  const sequences = charge.changes.map(
    ({ path, to }) => (path !== actorStatus.paths.hp && chargesSince(path, to, actorStatus, others)) || [],
  );
  const [longest = []] = sequences.sort((a, b) => b.length - a.length);
  return [...longest, ...others.filter(({ changes }) => changes.length === 0)];
}

/**
 * Returns the writes that leave a sheet as if `charge` had never been made.
 *
 * The HP that a point costs depends on the score at the time. Without this charge, each later charge would have cost
 * what the one before it did. So we reverse the latest charge, and rewrite `others` to match. A field that something
 * else has changed since is left alone.
 */
export function refund(
  charge: Charge,
  others: readonly Charge[],
  systemRescue: Change[],
  actorStatus: ActorStatus,
): Change[] {
  const system = { changes: systemRescue };
  const later = madeSince(charge, [...others, ...(systemRescue.length > 0 ? [system] : [])], actorStatus);
  const taken = [charge, ...later].map(({ changes }) => changes);
  const [latest = [], previous = []] = [...taken].reverse();
  const isScore = ({ path }: Change) => path !== actorStatus.paths.hp && path !== actorStatus.paths.maxHp;
  // The system's own rescue may lower the score and not its maximum.
  const skipped =
    later.at(-1) === system ? previous.filter((each) => isScore(each) && !changeTo(each.path, system)) : [];

  const writes: Change[] = [];
  for (const change of [...latest, ...skipped]) {
    const { path, from, to } = change;
    // Never give HP back to the dead: the system would revive them.
    const isDue = actorStatus.stored(path) === to && !(actorStatus.dead && path === actorStatus.paths.hp);
    if (isDue) writes.push({ path, from: to, to: from });
    else charge.leftAlone.push(changeTo(path, charge) ?? change);
  }
  const isLeftAlone = (change: Change) => isScore(change) && charge.leftAlone.some(({ path }) => path === change.path);
  for (const [index, each] of later.entries()) {
    const inherited = (taken[index] ?? []).filter((change) => !isLeftAlone(change));
    each.changes = [...each.changes.filter(isLeftAlone), ...inherited];
  }
  return writes;
}
