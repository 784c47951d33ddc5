import { tell } from "../foundry/send";
import { post } from "../foundry/referee/post";
import { notify } from "../host/words";
import { closeSecondSteps, toggleFold } from "./buttons";
import { redraw } from "./redraw";

type Action = (combat: string, button: HTMLElement) => unknown;

const actions = new Map<string, Action>();

/** For a button that does more than send its command or open its fold. */
export const onClick = (name: string, action: Action) => void actions.set(name, action);

export async function sendCommandOf(combat: string, { dataset }: HTMLElement) {
  const command: unknown = JSON.parse(dataset.command ?? "null");
  closeSecondSteps();
  const reply = tell(await post(dataset.topic ?? "fight", combat, command), command);
  redraw();
  return reply;
}

function click(event: MouseEvent, host: HTMLElement): void {
  const button = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-tact]") : null;
  const { combat } = host.dataset;
  // The second click of a double click may land on the newcomer's button.
  if (!button || !combat || event.detail > 1) return;
  const { tact = "", fold, command, tooltipText = "" } = button.dataset;
  const action = actions.get(tact);
  if (button.getAttribute("aria-disabled") === "true") notify("warn", "notice.plain", { text: tooltipText });
  else if (action) action(combat, button);
  else if (command) void sendCommandOf(combat, button);
  else if (fold) {
    toggleFold(fold);
    redraw();
  }
}

/** Our part of someone else's element: found, or made and put in place. Its clicks never reach the element's own handlers. */
export function hostIn(
  parent: Element,
  name: string,
  combat: string,
  place = (host: HTMLElement) => parent.append(host),
) {
  let host = parent.querySelector<HTMLElement>(`.${name}`);
  if (!host) {
    const made = (host = parent.ownerDocument.createElement("div"));
    made.className = `tact ${name}`;
    made.addEventListener("click", (event) => {
      event.stopPropagation();
      click(event, made);
    });
    made.addEventListener("dblclick", (event) => event.stopPropagation());
    place(made);
  }
  host.dataset.combat = combat;
  return host;
}
