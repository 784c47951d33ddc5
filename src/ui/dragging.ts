import { closestTo } from "../compat/elements";

/** How much of the element must stay on the page, so that its grip can be reached. */
const MARGIN_PX = 48;

/** Lets the user drag a fixed element by its `.tact-grip`. Its styles read the place from `--left` and `--top`. */
export function makeDraggable(element: HTMLElement): void {
  let hold: { x: number; y: number } | undefined;
  element.addEventListener("pointerdown", (event) => {
    if (!closestTo(event, ".tact-grip")) return;
    const { left, top } = element.getBoundingClientRect();
    hold = { x: event.clientX - left, y: event.clientY - top };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!hold) return;
    // As shares of the window, so that it stays in sight when the window shrinks.
    const share = (place: number, size: number) => String((100 * Math.clamp(place, 0, size - MARGIN_PX)) / size);
    element.style.setProperty("--left", `${share(clientX - hold.x, innerWidth)}vw`);
    element.style.setProperty("--top", `${share(clientY - hold.y, innerHeight)}vh`);
  });
  element.addEventListener("lostpointercapture", () => (hold = undefined));
}
