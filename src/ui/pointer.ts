import { isTag } from "../compat/elements";

/** Returns a function that says whether a mouse button is down in `element`. A redraw then would lose the click. */
export function watchPresses(element: HTMLElement, onRelease: () => void): () => boolean {
  let isDown = false;
  element.addEventListener("pointerdown", ({ target }) => {
    // An open `<select>` swallows the `pointerup`.
    if (isTag(target, "select")) return;
    isDown = true;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      // Wait a task: `click` and `change` fire after `pointerup`.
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
