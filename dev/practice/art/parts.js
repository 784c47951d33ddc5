// Every part is drawn on a 100 by 100 square, around a head centred at (50, 47).

export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

export const line = (d, stroke, width = 1.6) =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;

export const dot = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" stroke="none"/>`;

/** A part and its mirror image. */
export const pair = (part) => `${part}<g transform="matrix(-1 0 0 1 100 0)">${part}</g>`;

export const INK = "#2a1d17";

export const shoulders = (fill) => shape("M12 102C14 80 30 73 50 73s36 7 38 29z", fill);

/** A round token: the parts, back to front, inside a coloured ring. */
export const medallion = ({ ring, ground }, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 100 100">
  <clipPath id="round"><circle cx="50" cy="50" r="46"/></clipPath>
  <circle cx="50" cy="50" r="46" fill="${ground}"/>
  <g clip-path="url(#round)" stroke="${INK}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</g>
  <circle cx="50" cy="50" r="46" fill="none" stroke="${INK}" stroke-width="7.5"/>
  <circle cx="50" cy="50" r="46" fill="none" stroke="${ring}" stroke-width="5"/>
</svg>`;
