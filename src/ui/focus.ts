import { isElement } from "../compat/elements";

/** Where the keyboard was. Foundry replaces the tracker's rows at every change, and the focus goes with them. */
let last: { button: HTMLElement; key: string; window: Element | null; row: string } | undefined;
let wantsSecondStep = false;

const WINDOWS = "#token-hud, .combat-sidebar, [data-offer], .tact-reminder";

const keyOf = (button: HTMLElement) =>
  `${button.dataset.tact ?? ""} ${button.closest<HTMLElement>("[data-character]")?.dataset.character ?? ""}`;

const rowOf = (element: Element) => element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";

const isShown = (element: HTMLElement) => element.getClientRects().length > 0;

export function followFocus(host: HTMLElement): void {
  host.addEventListener("focusin", ({ target: button }) => {
    // After a mouse click the focus is let go, or the next Space, meant to pause the game, would press a button.
    const byKeyboard = isElement(button) && button.matches(":focus-visible");
    last = byKeyboard ? { button, key: keyOf(button), window: button.closest(WINDOWS), row: rowOf(button) } : undefined;
  });
  host.addEventListener("focusout", ({ target }) => {
    // A button that is being removed loses the focus too, but is gone by the time that the page is next drawn.
    setTimeout(() => {
      if (last?.button === target && last.button.isConnected && !last.button.matches(":focus")) last = undefined;
    });
  });
}

/** Has the next redraw put the focus in the picker or confirmation that it opens. */
export const focusSecondStep = () => void (wantsSecondStep = true);

export function restoreFocus(): void {
  if (wantsSecondStep) {
    wantsSecondStep = false;
    const near = last?.window?.isConnected ? last.window : document;
    [...near.querySelectorAll<HTMLElement>("[data-second-step] button")].find(isShown)?.focus();
  }
  const page = last?.window?.ownerDocument ?? document;
  if (!last || last.button.isConnected || page.activeElement !== page.body) return;
  const { key, window, row } = last;
  const buttons = [...(window?.querySelectorAll<HTMLElement>("[data-tact]") ?? [])];
  // Never the same button of a newcomer: a second Enter must not tap them out too.
  const harmless = buttons.filter((each) => rowOf(each) === row && each.dataset.fold !== undefined);
  (buttons.find((each) => keyOf(each) === key) ?? harmless[0])?.focus();
}
