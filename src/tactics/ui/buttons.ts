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
  [ON_PRESS]?: () => unknown;
}

/** An encounter as this user is looking at it. `combat` is null between fights. */
export interface ViewContext {
  combat: Combat.Implementation | null;
  state: State;
}

/** A symbol, so that templates and comparisons of a context skip it. */
const ON_PRESS = Symbol();

export function button(key: string, icon: string, label: string, press: () => unknown, hint = label): Button {
  return { key, icon, label, hint, [ON_PRESS]: press };
}

const isButton = (value: object): value is Button => ON_PRESS in value;

/** Every button in a template's context. */
export function buttonsIn(context: unknown): Button[] {
  if (typeof context !== "object" || context === null) return [];
  return isButton(context) ? [context] : Object.values(context).flatMap(buttonsIn);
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

export async function press(element: HTMLElement, buttons: readonly Button[]): Promise<void> {
  const { press: key = "", tooltipText = "" } = element.dataset;
  const onPress = buttons.findLast((each) => each.key === key)?.[ON_PRESS];
  if (element.getAttribute("aria-disabled") === "true") announce("warn", tooltipText);
  else if (onPress) await attempt(onPress);
}
