import { instances } from "./applications/application.js";
import { ContextMenu } from "./applications/context-menu.js";
import { Tour } from "./tours.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TYPING = "input:not([type=checkbox], [type=radio]), select, textarea, [contenteditable]";

export function listenToKeys() {
  window.addEventListener("keyup", (event) => event.target.closest?.(TYPING) || runBinding(event));
  window.addEventListener("keydown", (event) => {
    if (event.code !== "Escape" && event.target.closest?.(TYPING)) return;
    if (runBinding(event) || runOwnKey(event)) event.preventDefault();
  });
}

/** Offers a key to each registered binding that matches, until one returns true. */
function runBinding(event) {
  const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
  const modifiers = Object.keys(held).filter((name) => held[name]);
  const up = event.type === "keyup";
  const context = { event, key: event.code, up, repeat: event.repeat, modifiers, hasModifier: modifiers.length > 0 };
  Object.assign(context, { isShift: held.Shift, isControl: held.Control, isAlt: held.Alt });
  return [...game.keybindings.actions].some(([id, action]) => {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) return false;
    const [namespace, ...name] = id.split(".");
    const matches = ({ key, modifiers: needed = [] }) =>
      key === event.code &&
      needed.every((one) => held[one]) &&
      modifiers.every((one) => needed.includes(one) || action.reservedModifiers?.includes(one));
    if (!game.keybindings.get(namespace, name.join(".")).some(matches)) return false;
    return action[up ? "onUp" : "onDown"]?.({ ...context, action: id });
  });
}

function runOwnKey(event) {
  const { code, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const onMap = target === document.body || target.matches("[data-token-id]");
  if (code === "Escape") dismiss();
  else if (code === "KeyT") ui.map.targetPointedAt({ releaseOthers: !event.shiftKey });
  else if (code === "Space" && onMap && game.user.isGM) game.togglePause(!game.paused, { broadcast: true });
  else if (code in STEPS && onMap) ui.map.step(...STEPS[code]);
  else return false;
  return true;
}

/** Escape puts away one thing at a time, the nearest first. */
function dismiss() {
  game.tooltip.deactivate();
  if (ContextMenu.dismiss()) return;
  if (Tour.activeTour) return Tour.activeTour.exit();
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  const [front] = windows.sort((a, b) => b.position.zIndex - a.position.zIndex);
  if (canvas.tokens.hud.object) canvas.tokens.hud.clear();
  else if (front) front.close();
  else canvas.tokens.releaseAll();
}
