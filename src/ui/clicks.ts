import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { closestTo } from "../compat/elements";
import { notify } from "../compat/i18n";
import { closeSecondSteps, isOpen, isSecondStep, toggleFold } from "./buttons";
import { focusSecondStep, followFocus } from "./focus";
import { redraw } from "./redraw";
import { forgetPresses, noteVanished, pointOf, type Press, unlessRepeat } from "./repeat-clicks";

type Action = (combat: string, button: HTMLElement) => unknown;

const actions = new Map<string, Action>();
const guardedActions = new Set<string>();
const listeners: ((host: HTMLElement) => void)[] = [];

/** Registers a click action, for a button that does more than send a command. `guarded` ignores a double click. */
export function onClick(name: string, action: Action, { guarded = false } = {}): void {
  actions.set(name, action);
  if (guarded) guardedActions.add(name);
}

const combatOf = (event: Event) => closestTo(event, "[data-combat]")?.dataset.combat;

/** Adds a listener to every element that `hostIn` creates. */
export function onEvent<Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type], combat: string) => unknown,
): void {
  listeners.push((host) =>
    host.addEventListener(type, (event) => listener(event, combatOf(event) ?? host.dataset.combat ?? "")),
  );
}

export const characterAt = (element: Element) =>
  element.closest<HTMLElement>("[data-character]")?.dataset.character ?? "";

export async function sendCommandOf(combat: string, { dataset }: HTMLElement) {
  const command: unknown = JSON.parse(dataset.command ?? "null");
  closeSecondSteps();
  const reply = notifyResult(await sendRequest(dataset.topic ?? "fight", combat, command), command);
  redraw();
  return reply;
}

const REPEATABLE = new Set(["roll", "enable"]);

export const pressOf = (button: HTMLElement, point: Press["point"], subject = characterAt(button)): Press => ({
  action: button.dataset.tact ?? button.dataset.action ?? "",
  subject,
  // Undefined on a bench, where each character has the same buttons, so only the click's position is compared.
  row: button.closest<HTMLElement>(".tact-character, [data-combatant-id]")?.dataset.combatantId,
  repeatable: REPEATABLE.has(button.dataset.tact ?? ""),
  point,
});

const isGuarded = ({ dataset }: HTMLElement) => Boolean(dataset.command) || guardedActions.has(dataset.tact ?? "");

function click(event: MouseEvent, combat: string): void {
  event.stopPropagation();
  const button = closestTo(event, "[data-tact]");
  if (!button) return;
  const { tact = "", fold, tooltipText = "" } = button.dataset;
  const action = actions.get(tact);
  if (button.getAttribute("aria-disabled") === "true") {
    if (!(event.detail > 1)) notify("warn", "notice.plain", { text: tooltipText });
  } else if (isGuarded(button)) {
    void unlessRepeat(event, pressOf(button, pointOf(event)), () => (action ?? sendCommandOf)(combat, button));
  } else if (event.detail > 1) {
    // Ignore the second click of a double click: the first has already opened this.
  } else if (action) action(combat, button);
  else if (fold) {
    forgetPresses();
    toggleFold(fold);
    if (event.detail === 0 && isSecondStep(fold) && isOpen(fold)) focusSecondStep();
    redraw();
  }
}

let hovered: { button: HTMLElement; press: Press } | undefined;

function hover(event: PointerEvent): void {
  const button = closestTo(event, "[data-tact]");
  const point = { x: event.clientX, y: event.clientY };
  hovered = button && isGuarded(button) ? { button, press: pressOf(button, point) } : undefined;
}

/** Call after each redraw. It notes if the button under the pointer has gone, so a click cannot hit its replacement. */
export function watchHovered(): void {
  if (!hovered || hovered.button.isConnected) return;
  noteVanished(hovered.press);
  hovered = undefined;
}

/** Foundry captures Tab and Space for the map. On our buttons, keep their normal behaviour. */
function keydown(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || event.key === " ";
  const cancels = event.key === "Escape" && closeSecondSteps();
  if (presses || cancels || event.key === "Tab") event.stopPropagation();
  if (presses && event.repeat) event.preventDefault();
  if (cancels) redraw();
}

onEvent("click", click);
onEvent("pointermove", hover);
onEvent("pointerover", hover);
onEvent("pointerleave", () => (hovered = undefined));
onEvent("dblclick", (event) => event.stopPropagation());
onEvent("keydown", keydown);

/** Finds or creates our container inside one of Foundry's elements. Clicks in it do not reach Foundry's handlers. */
export function hostIn(
  parent: Element,
  name: string,
  combat: string,
  place = (host: HTMLElement) => parent.append(host),
) {
  let host = parent.querySelector<HTMLElement>(`.${name}`);
  if (!host) {
    host = parent.ownerDocument.createElement("div");
    host.className = `tact ${name}`;
    for (const listen of [...listeners, followFocus]) listen(host);
    place(host);
  }
  host.dataset.combat = combat;
  return host;
}
