import { currentSender } from "../combat/lookup";
import { localize, type Slots } from "../compat/i18n";
import type { Command } from "../rules/tact/commands";
import type { View } from "../rules/tact/game";
import type { Proposal } from "../rules/tact/verdict";
import { check } from "../rules/tact/play";
import { labelOf } from "./numbering";

/** A fight as shown to this user. */
export interface ViewContext extends View {
  combat: Combat.Implementation;
  /** Before Begin, the fight is only a preview. */
  begun: boolean;
}

export interface Button {
  name: string;
  icon: string;
  label: string;
  hint: string;
  /** It cannot be used, and `hint` says why. It stays focusable, so that the hint can be read. */
  refused: boolean;
  /** What it costs, for a prompt to show beside it. */
  price?: string;
  /** Always shown without its label. */
  iconOnly?: boolean;
  /** The command that a click sends, as JSON. */
  command?: string | undefined;
  /** Where the command goes, if not to the fight. */
  topic?: string;
  /** For one of a set of choices: "true" or "false". */
  pressed?: string;
  /** For a button with no command: the id of the collapsible section that a click toggles. */
  fold?: string;
  open?: boolean;
}

/** Runs the same check as the referee, to get the button's disabled state and tooltip. */
function checkedButton(view: View, name: string, icon: string, proposal: Proposal, slots: Slots): Button {
  const verdict = check(view, proposal, currentSender());
  const about = { name: labelOf("character" in proposal ? proposal.character : null), ...slots };
  const [warning] = verdict.ok ? verdict.warnings : [];
  const hintKey = verdict.ok ? warning && `override.${warning}` : `refusal.${verdict.reason}`;
  const hint = localize(hintKey ?? `button.${name}.hint`, about);
  return { name, icon, label: localize(`button.${name}.label`, about), hint, refused: !verdict.ok };
}

export const button = (view: View, name: string, icon: string, command: Command, slots: Slots = {}): Button => ({
  ...checkedButton(view, name, icon, command, slots),
  command: JSON.stringify(command),
});

/** Adds a price to a button and to its tooltip. */
export const priced = (button: Button, price: string): Button =>
  button.refused || !price ? button : { ...button, price, hint: `${button.hint} ${price}` };

/** A button that runs the action registered under its name with `onClick`, instead of sending a command. */
export const actionButton = (name: string, icon: string, slots: Slots = {}): Button => ({
  name,
  icon,
  label: localize(`button.${name}.label`, slots),
  hint: localize(`button.${name}.hint`, slots),
  refused: false,
});

const openFolds = new Set<string>();

export const isOpen = (fold: string) => openFolds.has(fold);

export const isSecondStep = (fold: string) => fold.startsWith("step.");

export function toggleFold(fold: string): void {
  if (openFolds.delete(fold)) return;
  if (isSecondStep(fold)) closeSecondSteps();
  openFolds.add(fold);
}

/** Closes every picker and confirmation, but not the benches. Returns whether any was open. */
export const closeSecondSteps = () =>
  [...openFolds].filter((fold) => isSecondStep(fold) && openFolds.delete(fold)).length > 0;

const secondStep = (name: string, character: string) => `step.${name}.${character}`;

export function openSecondStep(name: string, character: string): void {
  closeSecondSteps();
  openFolds.add(secondStep(name, character));
}

/** Makes a button only open a picker or a confirmation (its "second step") for this move. */
export function asFirstStep(button: Button, move: string, character: string): Button {
  const fold = secondStep(move, character);
  // Close it now, or it would reappear by itself on the next turn.
  if (button.refused) openFolds.delete(fold);
  return { ...button, command: undefined, fold, open: isOpen(fold) };
}

export const firstStep = (view: View, name: string, icon: string, proposal: Proposal & { character: string }) =>
  asFirstStep(checkedButton(view, name, icon, proposal, {}), proposal.type, proposal.character);

/** A question or a waiting state shown for a character. It blocks nobody, and has no timer. */
export interface Prompt {
  kind: string;
  icon: string;
  text: string;
  details?: string[];
  /** On one line, with icons for buttons. */
  compact?: boolean;
  buttons: Button[];
  /** Each button has its price beside it, and `footnote` goes under them. */
  priced?: boolean;
  footnote?: string;
}
