import { percent, whole } from "./format";

const MOST_BARS = 21;

/** Rarer results than this share go into the last bar, so that one long fight cannot squeeze the rest. */
const TAIL = 0.005;

const sumOf = (shares: readonly number[]) => shares.reduce((sum, share) => sum + share, 0);

function lastCommonValue(shares: readonly number[]): number {
  let beyond = 0;
  return shares.findLastIndex((share) => (beyond += share) > TAIL);
}

/** Pairs of bars for two distributions, from the value `first`. Each series is the share of fights with each value. */
export function barsOf(series: readonly (readonly number[])[], first: number) {
  const last = Math.max(first + 1, ...series.map(lastCommonValue));
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const count = Math.ceil((last - first + 1) / width);
  const mostTicks = width === 1 ? 11 : 6;
  const bins = Array.from({ length: count }, (_, index) => {
    const [from, isLast] = [first + index * width, index === count - 1];
    const isOpen = isLast && series.some(({ length }) => length > from + width);
    const range = width === 1 ? whole(from) : `${whole(from)}–${whole(from + width - 1)}`;
    const label = isOpen ? `${whole(from)}+` : range;
    return {
      label,
      tick: index % Math.ceil(count / mostTicks) === 0 ? label : "",
      shares: series.map((shares) => sumOf(shares.slice(index === 0 ? 0 : from, isLast ? undefined : from + width))),
    };
  });
  const tallest = Math.max(...bins.flatMap(({ shares }) => shares));
  return {
    top: percent(tallest),
    bins: bins.map(({ label, tick, shares }) => ({
      ...{ label, tick },
      bars: shares.map((share) => ({ text: percent(share), height: Math.round((100 * share) / tallest) })),
    })),
  };
}
