import { isTag } from "../compat/elements";

/** Says whether a click in `element` is half made. A redraw at that moment would lose it. */
export function watchPresses(element: HTMLElement, onRelease: () => void): () => boolean {
  let isDown = false;
  element.addEventListener("pointerdown", ({ target }) => {
    // An open list keeps the release to itself.
    if (isTag(target, "select")) return;
    isDown = true;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      // The click, and any change that it makes, come after the release.
      setTimeout(() => {
        isDown = false;
        onRelease();
      });
    };
    for (const type of ["pointerup", "pointercancel"]) {
      element.ownerDocument.addEventListener(type, release, { capture: true, signal: listening.signal });
    }
  });
  return () => isDown;
}
