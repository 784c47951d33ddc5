import { h, icon } from "../stand-in/ui/applications/dom.js";
import { restoreTheme } from "../stand-in/ui/theme.js";
import { HELPERS, onSelectedTokens } from "./helpers.js";
import { showView } from "./views.js";

const STEPS = [
  ["Begin Combat", ", at the foot of the GM's tracker."],
  ["Tap-Out or Switch-Out", ", on a tracker row or by right-clicking a token."],
  ["Death's Door", ": hit a character down to 0 HP, then hit them again."],
  ["End Combat", ", and see what it cost."],
];

function button(label, onClick, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

const row = (title, ...children) =>
  h(
    "div",
    { class: "practice-row", role: "group", "aria-label": title },
    h("span", { "aria-hidden": "true" }, title),
    children,
  );

function views() {
  const seated = game.users.filter((user) => user.name === "GM" || user.character || user === game.user);
  // Where nobody has a character yet, any player may be wanted.
  const users = game.users.some((user) => user.character) ? seated : game.users.contents;
  return users.map(({ name, isSelf }) => button(name, () => showView(name), isSelf ? { "aria-current": "true" } : {}));
}

const helpers = () =>
  HELPERS.map(({ label, hint, act }) =>
    button(label, () => onSelectedTokens(act), hint ? { "data-tooltip": hint } : {}),
  );

const OTHER_FIGHTS =
  "Start the table with WORLD=funnel or levelled, or for Tactics WORLD=phased, popcorn or popcorn-funnel.";

const otherFights = () =>
  button(icon("fa-solid fa-chess-knight"), () => ui.notifications.info(OTHER_FIGHTS), {
    class: "icon",
    "aria-label": "Other fights",
    "data-tooltip": OTHER_FIGHTS,
  });

function drawBar() {
  const tips = game.scenes.active?.flags.world?.tryFirst ?? STEPS;
  const steps = tips.map(([name, rest]) => h("li", {}, h("strong", {}, name), rest));
  const body = h(
    "div",
    { id: "practice-body" },
    row("View as", ...views()),
    // The helpers deal the game system's damage, which Tactics characters do not use.
    game.actors.some(({ flags }) => flags.tact?.tactics?.sheet) ? [] : row("Selected", ...helpers()),
    row("Try first", h("ol", {}, steps)),
  );
  const fold = button(icon("fa-solid fa-chevron-down"), () => setOpen(body.hidden), {
    class: "icon",
    "aria-label": "Practice bar",
    "aria-controls": body.id,
  });
  const title = h("span", { class: "practice-title" }, "Practice bar");
  function setOpen(open) {
    body.hidden = !open;
    title.hidden = open;
    fold.setAttribute("aria-expanded", String(open));
  }
  // An empty world has nothing to try yet.
  setOpen(game.actors.size > 0);
  return h(
    "section",
    { id: "practice-bar", "aria-label": "Practice" },
    title,
    body,
    h("div", { class: "practice-tools" }, otherFights(), fold),
  );
}

const styles = h("link", { rel: "stylesheet", href: "/practice/bar.css" });
document.head.append(styles);
await new Promise((resolve) => (styles.onload = styles.onerror = resolve));
document.getElementById("ui-bottom").append(drawBar());
// The sidebar starts collapsed, as Foundry's does, but people come here for the tracker.
ui.combat.activate();
// A theme chosen in one view reaches the others.
window.addEventListener("storage", restoreTheme);
