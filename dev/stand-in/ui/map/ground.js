const escape = (text) => Handlebars.escapeExpression(text);

/** The part of the canvas that the scene's picture covers. Padding is left out of view. */
export function viewOf(scene) {
  const { sceneX = 0, sceneY = 0 } = scene.dimensions ?? {};
  return { x: sceneX, y: sceneY, width: scene.width, height: scene.height, square: scene.grid.size };
}

function outline({ type, x, y, width, height, radius, radiusX = radius, radiusY = radius, points }) {
  if (type === "rectangle") return `<rect x="${+x}" y="${+y}" width="${+width}" height="${+height}"/>`;
  if (type === "polygon") return `<polygon points="${points.map(Number).join(" ")}"/>`;
  return radiusX ? `<ellipse cx="${+x}" cy="${+y}" rx="${+radiusX}" ry="${+radiusY}"/>` : "";
}

/** Picture, grid, regions and walls, as one SVG. */
export function groundOf(scene) {
  const { x, y, width, height, square } = viewOf(scene);
  const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  const picture = scene.background?.src;
  const regions = scene.regions.map(
    ({ color, shapes }) =>
      `<g class="region" color="${escape(color ?? "#7fb2e5")}">${shapes.map(outline).join("")}</g>`,
  );
  const walls = scene.walls.map(({ c }) => `<polyline class="wall" points="${c.map(Number).join(" ")}"/>`);
  return `<svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">
    <pattern id="squares" width="${square}" height="${square}" patternUnits="userSpaceOnUse">
      <path class="grid" d="M0 0H${square}V${square}H0z"/>
    </pattern>
    ${picture ? `<image href="${escape(picture)}" ${box} preserveAspectRatio="none"/>` : ""}
    <rect ${box} fill="url(#squares)"/>${regions.join("")}${walls.join("")}
  </svg>`;
}

/** Where a shape's name goes: the middle of its top edge. */
function topOf({ type, x, y, width, radius, radiusY = radius, points }) {
  if (type === "rectangle") return { x: x + width / 2, y };
  if (type !== "polygon") return { x, y: y - (radiusY ?? 0) };
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  return { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: Math.min(...ys) };
}

/** Each region's name, as HTML, so that it stays readable when the map shrinks. */
export function zoneNames(scene) {
  const view = viewOf(scene);
  const names = scene.regions.map(({ name, shapes: [shape] }) => {
    if (!shape) return "";
    const { x, y } = topOf(shape);
    const [left, top] = [(100 * (x - view.x)) / view.width, (100 * Math.max(0, y - view.y)) / view.height];
    return `<span class="region-name" style="left: ${left}%; top: max(0.8em, ${top}%)">${escape(name)}</span>`;
  });
  return names.join("");
}
