import { withoutLinks } from "../../compat/i18n";
import {
  describeLine,
  isAttack,
  type Outcome,
  outcomeOf,
  type State,
  type TacticsEvent,
  same,
} from "../../rules/tactics";
import { localize, textOf } from "../../tactics/i18n";
import { isSecret, nameOf } from "../../tactics/characters";
import type { Action, Card } from "../../storage/tactics/encounter";
import { namesFor } from "../../storage/tactics/library";
import { diceOf, lineFor, sheetIn } from "./lines";

interface CardSource {
  combat: Combat.Implementation | null;
  /** Identifies the decision, so that a new referee does not post its card again. */
  key: string;
  state: State;
}

const contentOf = async (context: Record<string, unknown>) =>
  withoutLinks(
    await foundry.applications.handlebars.renderTemplate("modules/tact/templates/tactics/card.hbs", context),
  );

/** A power has one card, from its roll to its end. */
async function powerCard(
  { combat, state }: CardSource,
  outcome: Outcome,
  stage: string,
  lines: string[] = [],
): Promise<Card> {
  const { id, character, power, roll, linesMet, targets } = outcome;
  const names = namesFor(sheetIn(state, character));
  const context = {
    title: power.name,
    stage,
    stageName: localize(`Card.Stage.${stage}`),
    dice: roll && diceOf(roll),
    thresholds: power.lines.map((line, index) => ({
      text: textOf(describeLine(line, names)),
      met: linesMet.includes(index),
    })),
    targets: targets.map((target) => ({
      name: nameOf(target.character),
      harm: isAttack(power) && localize("Card.harm", { harm: target.harm }),
      reasons: target.reasons.map(textOf).join(localize("Describe.separator")),
    })),
    lines,
    offer: stage === "rolled" && { combat: combat?.id, roll: id },
  };
  const gmOnly = [character, ...targets.map((target) => target.character)].some((each) => isSecret(combat, each));
  return {
    key: `${combat?.id ?? ""}.${id}`,
    alias: nameOf(character),
    content: await contentOf(context),
    gmOnly,
    rolls: [],
  };
}

async function plainCard(
  { combat, key }: CardSource,
  about: string[],
  context: Record<string, unknown>,
): Promise<Card> {
  const gmOnly = about.some((id) => isSecret(combat, id));
  return { key, alias: nameOf(about[0] ?? null), content: await contentOf(context), gmOnly, rolls: [] };
}

/** The cards that a decision posts or changes. */
export async function cardsFor(source: CardSource & { before: State; events: TacticsEvent[]; rolls: string[] }) {
  const { before, state, events, rolls } = source;
  const told = events.flatMap((event) => {
    const text = lineFor(state, event);
    return text && "character" in event ? { text, character: event.character, type: event.type } : [];
  });
  const limits = told.filter(({ type }) => type === "limitReached");
  const lines = told.flatMap((each) => (limits.includes(each) ? [] : each.text));
  const cards: Card[] = [];
  for (const event of events) {
    if (event.type === "powerRolled") cards.push({ ...(await powerCard(source, event.outcome, "rolled")), rolls });
    if (event.type === "powerApplied") cards.push(await powerCard(source, event.outcome, "applied", lines));
  }
  const task = events.find((event) => event.type === "rolled");
  const isPlacing = events.every(({ type }) => type === "moved");
  if (cards.length === 0 && lines.length > 0 && !isPlacing) {
    const about = told.map(({ character }) => character);
    cards.push({ ...(await plainCard(source, about, { dice: task && diceOf(task.roll), lines })), rolls });
  }
  if (limits.length > 0) {
    const about = limits.map(({ character }) => character);
    cards.push(
      await plainCard({ ...source, key: `${source.key}.limit` }, about, { lines: limits.map(({ text }) => text) }),
    );
  }
  // A Reaction may have changed what a waiting roll will do.
  for (const roll of before.encounter.rolls) {
    const [was, now] = [outcomeOf(before, roll), outcomeOf(state, roll)];
    const isDismissed = events.some((event) => event.type === "rollDismissed" && event.roll === roll.id);
    const waits = state.encounter.rolls.some(({ id }) => id === roll.id);
    if (isDismissed) cards.push(await powerCard(source, was, "dismissed"));
    else if (waits && !same(was, now)) cards.push(await powerCard(source, now, "rolled"));
  }
  return cards;
}

export async function cardsForUndo(source: CardSource & { action: Action; text: string; leftAlone: string[] }) {
  const { state, action, text, leftAlone } = source;
  const lines = [text, ...leftAlone.map((id) => localize("Card.leftAlone", { name: nameOf(id) }))];
  const reopened = action.change.before.rolls.map((roll) => powerCard(source, outcomeOf(state, roll), "rolled"));
  const dropped = action.change.after.rolls.map((roll) => powerCard(source, outcomeOf(state, roll), "undone"));
  const about = [action.character ?? [], leftAlone].flat();
  return Promise.all([...reopened, ...dropped, plainCard(source, about, { lines })]);
}
