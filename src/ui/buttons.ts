import { currentSender } from "../combat/lookup";
import { localize, type Slots } from "../compat/i18n";
import type { Command } from "../rules/tact/commands";
import type { View } from "../rules/tact/game";
import type { Proposal } from "../rules/tact/verdict";
import { check } from "../rules/tact/play";
import { labelOf } from "./numbering";

/** A fight as this user is looking at it. */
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
  /** Why it cannot be used. It stays focusable, so that the reason can be read. */
  refused: boolean;
  /** What it costs, for a prompt to show beside it. */
  price?: string;
  /** Shown without its label, wherever it is. */
  iconOnly?: boolean;
  /** Sent on a click, as JSON. */
  command?: string;
  /** Or else: the fold that a click opens or closes. */
  fold?: string;
  open?: boolean;
}

/** A button's state and tooltip come from the check that the referee will run. */
function judged(view: View, name: string, icon: string, proposal: Proposal, slots: Slots): Button {
  const verdict = check(view, proposal, currentSender());
  const about = { name: labelOf("character" in proposal ? proposal.character : null), ...slots };
  const [warning] = verdict.ok ? verdict.warnings : [];
  const caveat = verdict.ok ? warning && `override.${warning}` : `refusal.${verdict.reason}`;
  const hint = localize(caveat ?? `button.${name}.hint`, about);
  return { name, icon, label: localize(`button.${name}.label`, about), hint, refused: !verdict.ok };
}

export const button = (view: View, name: string, icon: string, command: Command, slots: Slots = {}): Button => ({
  ...judged(view, name, icon, command, slots),
  command: JSON.stringify(command),
});

/** Adds a price to a button, and to its tooltip for wherever it stands alone. */
export const priced = (button: Button, price: string): Button =>
  button.refused || !price ? button : { ...button, price, hint: `${button.hint} ${price}` };

/** For a button that sends no command of its own, and has an action under its name instead (see `onClick`). */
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

/** Pickers and confirmations last until the next command. Benches stay as the user left them. Says whether any was open. */
export const closeSecondSteps = () =>
  [...openFolds].filter((fold) => isSecondStep(fold) && openFolds.delete(fold)).length > 0;

const secondStep = (name: string, character: string) => `step.${name}.${character}`;

export function openSecondStep(name: string, character: string): void {
  closeSecondSteps();
  openFolds.add(secondStep(name, character));
}

/** The first of two clicks: it opens a picker or a confirmation for `proposal`. */
export function firstStep(
  view: View,
  name: string,
  icon: string,
  proposal: Proposal & { character: string },
  slots: Slots = {},
): Button {
  const fold = secondStep(proposal.type, proposal.character);
  const state = judged(view, name, icon, proposal, slots);
  // Left open, it would come back by itself on the next turn.
  if (state.refused) openFolds.delete(fold);
  return { ...state, fold, open: isOpen(fold) };
}
