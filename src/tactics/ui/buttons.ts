import { currentSender } from "../../combat/lookup";
import { check, type Command, type State } from "../../rules/tactics";
import { isOpen } from "../../ui/buttons";
import { send, warningText } from "../send";
import { announce, localize } from "../i18n";

export interface Button {
  /** Names it among all our buttons. */
  key: string;
  icon: string;
  label: string;
  hint: string;
  /** The hint says why. It stays focusable, so that the reason can be read. */
  refused?: boolean;
  iconOnly?: boolean;
  fold?: string;
  open?: boolean;
}

/** An encounter as this user is looking at it. `combat` is null between fights. */
export interface ViewContext {
  combat: Combat.Implementation | null;
  state: State;
}

/** What each button does, as of when it was last drawn. */
const presses = new Map<string, () => unknown>();

export function button(key: string, icon: string, label: string, press: () => unknown, hint = label): Button {
  presses.set(key, press);
  return { key, icon, label, hint };
}

export const iconButton = (...args: Parameters<typeof button>): Button => ({ ...button(...args), iconOnly: true });

export const foldButton = (fold: string, icon: string, label: string, hint = label): Button => ({
  ...{ key: fold, icon, label, hint },
  ...{ fold, open: isOpen(fold) },
});

/** A button's state and tooltip come from the check that the referee will run. */
export function commandButton(
  { combat, state }: ViewContext,
  icon: string,
  label: string,
  command: Command,
  hint = label,
) {
  const verdict = check(state, command, currentSender());
  const [warning] = verdict.ok ? verdict.warnings : [];
  const caveat = verdict.ok ? warning && warningText(warning) : localize(`Refusal.${verdict.reason}`);
  const id = combat?.id ?? null;
  const key = JSON.stringify([id, { ...command, step: undefined }]);
  return { ...button(key, icon, label, () => send(id, command), caveat ?? hint), refused: !verdict.ok };
}

/** Tells the user why something that they asked for failed. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    announce("error", localize("Notice.failed", { detail: error instanceof Error ? error.message : String(error) }));
  }
}

export async function press(element: HTMLElement): Promise<void> {
  const { press: key = "", tooltipText = "" } = element.dataset;
  if (element.getAttribute("aria-disabled") === "true") announce("warn", tooltipText);
  else await attempt(() => presses.get(key)?.());
}
