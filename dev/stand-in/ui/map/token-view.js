import { clamp, h, setAttributes } from "../applications/dom.js";

const ALWAYS = 50;
const percent = (part, whole) => `${(100 * part) / whole}%`;

/** Lays an element over a token's squares. */
export function cover(element, token, view) {
  Object.assign(element.style, {
    left: percent(token.x - view.x, view.width),
    top: percent(token.y - view.y, view.height),
    width: percent(token.width * view.square, view.width),
    height: percent(token.height * view.square, view.height),
  });
}

function barOf(token) {
  const bar = token.isOwner || token.displayBars === ALWAYS ? token.getBarAttribute("bar1") : null;
  return bar?.max > 0 ? bar : null;
}

function partsOf(placeable, bar) {
  const { document: token, drawn, targeted } = placeable;
  const picture = (className, src, style) => h("img", { class: className, src, alt: "", draggable: "false", style });
  const dot = (user) => h("span", { style: `background: ${user.color}` });
  const alpha = placeable.mesh?.alpha ?? token.alpha ?? 1;
  const sprite = ({ texture, position: { x, y }, width, height }) => {
    const { w, h: tall } = placeable;
    const box = { left: percent(x, w), top: percent(y, tall), width: percent(width, w), height: percent(height, tall) };
    return picture(
      "sprite",
      texture.src,
      Object.entries(box)
        .map((rule) => rule.join(": "))
        .join("; "),
    );
  };
  return [
    drawn.turnMarker && h("span", { class: "turn-marker" }),
    picture("art", token.texture.src, `opacity: ${token.hidden ? Math.min(alpha, 0.5) : alpha}`),
    drawn.overlay && picture("overlay", drawn.overlay),
    h(
      "span",
      { class: "effects" },
      drawn.effects.map((src) => picture("effect", src)),
    ),
    targeted.has(game.user) && h("span", { class: "target-marker" }),
    h("span", { class: "targeted-by" }, [...targeted].filter((user) => user !== game.user).map(dot)),
    h("span", { class: "nameplate" }, h("span", {}, token.name)),
    bar && h("span", { class: "bar", style: `--full: ${clamp(bar.value / bar.max, 0, 1)}` }),
    ...placeable.children.filter(({ texture }) => texture).map(sprite),
  ].filter(Boolean);
}

/** Brings a token's element up to date in place, so that it keeps the focus and any drag. */
export function drawToken(element, placeable, view) {
  const token = placeable.document;
  const bar = barOf(token);
  const facts = [token.name, bar && `${bar.value} of ${bar.max}`, placeable.targeted.has(game.user) && "targeted"];
  setAttributes(element, {
    "aria-label": facts.filter(Boolean).join(", "),
    "aria-pressed": String(placeable.controlled),
  });
  element.classList.toggle("controlled", placeable.controlled);
  element.classList.toggle("owned", token.isOwner);
  cover(element, token, view);
  const fresh = h("span", {}, partsOf(placeable, bar));
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}
