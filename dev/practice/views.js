// Another user's view is a frame laid over the first page. Every page stays connected, so the GM stays online.

const SHOW_VIEW = "practice-show-view";
const frames = new Map();

function frameOf(userName) {
  if (!frames.has(userName)) {
    const frame = document.createElement("iframe");
    Object.assign(frame, { className: "practice-view", title: `${userName}'s view`, inert: true });
    const address = new URL(location.href);
    address.searchParams.set("user", userName);
    frame.src = address;
    document.body.append(frame);
    frames.set(userName, frame);
  }
  return frames.get(userName);
}

function bringForward(userName) {
  if (!game.users.activeGM) frameOf("GM");
  const shown = userName === game.user.name ? null : frameOf(userName);
  for (const element of document.body.children) {
    element.inert = shown ? element !== shown : element.matches(".practice-view");
  }
  const page = shown?.contentWindow ?? window;
  page.focus();
  page.document.querySelector("#practice-bar [aria-current]")?.focus();
}

const firstPage = window.frameElement?.matches(".practice-view") ? window.parent : window;
if (firstPage === window) window.addEventListener(SHOW_VIEW, (event) => bringForward(event.detail));

export const showView = (userName) => firstPage.dispatchEvent(new CustomEvent(SHOW_VIEW, { detail: userName }));
