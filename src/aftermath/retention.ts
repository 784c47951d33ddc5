import { isUnsettled } from "../rules/tact/actor-status";
import { type Aftermath, isUnfinished } from "../storage/endings";
import { actorStatusOf } from "./actor-status";

/** An Aftermath older than this many is kept only while it is unsettled. */
const KEPT_AFTERMATHS = 5;

/** An Aftermath older than this many keeps only its unsettled entries, so that the setting stays small. */
const KEPT_WHOLE = 15;

export const unsettledIn = ({ entries, reviewed }: Aftermath) =>
  entries.filter((entry) => isUnsettled(entry, actorStatusOf(entry), reviewed));

export function pruned(aftermaths: readonly Aftermath[]): Aftermath[] {
  const isOlderThan = (count: number, index: number, { length }: readonly Aftermath[]) => index < length - count;
  return aftermaths
    .filter((each, ...at) => !isOlderThan(KEPT_AFTERMATHS, ...at) || isUnfinished(each) || unsettledIn(each).length > 0)
    .map((each, ...at) => {
      if (!isOlderThan(KEPT_WHOLE, ...at) || isUnfinished(each)) return each;
      return {
        ...each,
        entries: unsettledIn(each),
        annals: [],
        names: [],
        handled: undefined,
        chronicle: null,
        trimmed: true,
      };
    });
}
