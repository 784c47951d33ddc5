const formatted = (value: number, options: Intl.NumberFormatOptions) => value.toLocaleString(game.i18n.lang, options);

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

export const margin = (value: number, style: "decimal" | "percent") =>
  value > 0 ? `±${formatted(value, { style, maximumSignificantDigits: 1 })}` : "";
