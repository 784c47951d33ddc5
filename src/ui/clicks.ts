import { post } from "../foundry/referee/post";
import { tell } from "../foundry/send";
import { closestTo } from "../host/elements";
import { notify } from "../host/words";
import { closeSecondSteps, isOpen, isSecondStep, toggleFold } from "./buttons";
import { focusSecondStep, followFocus } from "./focus";
import { redraw } from "./redraw";

type Action = (combat: string, button: HTMLElement) => unknown;

const actions = new Map<string, Action>();
const listeners: ((host: HTMLElement) => void)[] = [];

/** For a button that does more than send its command or open its fold. */
export const onClick = (name: string, action: Action) => void actions.set(name, action);

/** Listens in every part of the page that is ours. */
export function onEvent<Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type], combat: string) => unknown,
): void {
  listeners.push((host) => host.addEventListener(type, (event) => listener(event, host.dataset.combat ?? "")));
}

export const characterAt = (element: Element) =>
  element.closest<HTMLElement>("[data-character]")?.dataset.character ?? "";

export async function sendCommandOf(combat: string, { dataset }: HTMLElement) {
  const command: unknown = JSON.parse(dataset.command ?? "null");
  closeSecondSteps();
  const reply = tell(await post(dataset.topic ?? "fight", combat, command), command);
  redraw();
  return reply;
}

function click(event: MouseEvent, combat: string): void {
  event.stopPropagation();
  const button = closestTo(event, "[data-tact]");
  // The second click of a double click may land on the newcomer's button.
  if (!button || event.detail > 1) return;
  const { tact = "", fold, command, tooltipText = "" } = button.dataset;
  const action = actions.get(tact);
  if (button.getAttribute("aria-disabled") === "true") notify("warn", "notice.plain", { text: tooltipText });
  else if (action) action(combat, button);
  else if (command) void sendCommandOf(combat, button);
  else if (fold) {
    toggleFold(fold);
    if (event.detail === 0 && isSecondStep(fold) && isOpen(fold)) focusSecondStep();
    redraw();
  }
}

/** Foundry gives Tab and Space to the map. On one of our buttons they keep their usual meaning. */
function keydown(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || event.key === " ";
  const cancels = event.key === "Escape" && closeSecondSteps();
  if (presses || cancels || event.key === "Tab") event.stopPropagation();
  if (presses && event.repeat) event.preventDefault();
  if (cancels) redraw();
}

onEvent("click", click);
onEvent("dblclick", (event) => event.stopPropagation());
onEvent("keydown", keydown);

/** Our part of someone else's element: found, or made and put in place. Its clicks never reach the element's own handlers. */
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
