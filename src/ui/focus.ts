import { isElement } from "../compat/elements";

/** The last button focused by keyboard. Foundry replaces the tracker's rows at every change, which loses the focus. */
let last: { button: HTMLElement; key: string; window: Element | null; row: string } | undefined;
let wantsSecondStep = false;

const WINDOWS = "#token-hud, .combat-sidebar, [data-offer], .tact-reminder, .tact-bar";

const keyOf = (button: HTMLElement) =>
  `${button.dataset.tact ?? ""} ${button.closest<HTMLElement>("[data-character]")?.dataset.character ?? ""}`;

const rowOf = (element: Element) => element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";

const isShown = (element: HTMLElement) => element.getClientRects().length > 0;

export function followFocus(host: HTMLElement): void {
  host.addEventListener("focusin", ({ target: button }) => {
    // Don't restore the focus after a mouse click, or Space would press the button instead of pausing the game.
    const byKeyboard = isElement(button) && button.matches(":focus-visible");
    last = byKeyboard ? { button, key: keyOf(button), window: button.closest(WINDOWS), row: rowOf(button) } : undefined;
  });
  host.addEventListener("focusout", ({ target }) => {
    // Removing a button also fires `focusout`. Wait a task, and forget it only if it is still in the page.
    setTimeout(() => {
      if (last?.button === target && last.button.isConnected && !last.button.matches(":focus")) last = undefined;
    });
  });
}

/** Makes the next redraw focus the picker or confirmation that is opening. */
export const focusSecondStep = () => void (wantsSecondStep = true);

export function restoreFocus(): void {
  if (wantsSecondStep) {
    wantsSecondStep = false;
    const near = last?.window?.isConnected ? last.window : (document.querySelector(".tact-bar") ?? document);
    [...near.querySelectorAll<HTMLElement>("[data-second-step] button")].find(isShown)?.focus();
  }
  const page = last?.window?.ownerDocument ?? document;
  if (!last || page.activeElement !== page.body) return;
  // Moved to a new row, which also takes the focus away.
  if (last.button.isConnected) return last.button.focus({ preventScroll: true });
  const { key, window, row } = last;
  const buttons = [...(window?.querySelectorAll<HTMLElement>("[data-tact]") ?? [])];
  // Fall back on a fold, never on the replacement's same button: a second Enter would tap them out too.
  const harmless = buttons.filter((each) => rowOf(each) === row && each.dataset.fold !== undefined);
  (buttons.find((each) => keyOf(each) === key) ?? harmless[0])?.focus();
}
