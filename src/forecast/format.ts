/** Making a formatter takes far longer than using one, and a window shows hundreds of numbers. */
const formatters = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(game.i18n.lang, options);
  formatters.set(key, formatter);
  return formatter.format(value);
}

export const whole = (value: number) => formatted(value, { maximumFractionDigits: 0 });

/** One decimal place, but none from 100 up. It never rounds something down to nothing. */
export function amount(value: number): string {
  if (value > 0 && value < 0.05) return `<${amount(0.1)}`;
  return value === 0 || value >= 100
    ? whole(value)
    : formatted(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** It never rounds a chance to impossible or certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return `<${percent(0.01)}`;
  return share < 1 && share >= 0.995 ? `>${percent(0.99)}` : formatted(share, { style: "percent" });
}

/** Rounded up to the last digit shown of `value`, since a finer margin would claim more than the figure says. */
export function margin(value: number, error: number, isShare: boolean): string {
  if (error === 0) return "";
  if (isShare) return `±${percent(Math.ceil(100 * error) / 100)}`;
  return `±${value >= 100 ? whole(Math.ceil(error)) : amount(Math.ceil(10 * error) / 10)}`;
}
