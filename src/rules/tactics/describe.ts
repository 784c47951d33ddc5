import { type Effect, hasThreshold, type Line, type Power, type Trait } from "./data/power";
import type { Refill } from "./data/sheet";
import type { Status } from "./data/status";
import { RANGES } from "./data/words";
import { amountPhrase } from "./harm";
import { type Phrase, phrase } from "./phrase";

/** The names behind ids: a preset's Harm types and a sheet's resources. An id with none is shown as it is. */
export type Names = readonly { id: string; name: string }[];

const say = (key: string, data?: Phrase["data"]) => phrase(`Describe.${key}`, data);

function nameOf(id: string, names: Names) {
  const name = names.find((each) => each.id === id)?.name;
  if (name) return name;
  if (RANGES.some((range) => range === id)) return phrase(`Range.${id}`);
  return ["health", "endurance", "uses"].includes(id) ? phrase(`Pool.${id}`) : id;
}

const signed = (amount: number) => (amount > 0 ? `+${amount}` : amount);
const steps = (count: number) => say(count < 0 ? "stepsDown" : "stepsUp", { steps: Math.abs(count) });

export function describeStatus(status: Status, names: Names = []): Phrase {
  const key = `Status.${status.type}`;
  const narrowed = (text: Phrase, only: string | null) =>
    only ? say("only", { text, only: nameOf(only, names) }) : text;
  switch (status.type) {
    case "resist":
    case "vulnerable":
    case "invulnerable":
      return say(key, { to: nameOf(status.to, names) });
    case "immune":
      return say(key, { to: phrase(`Immunity.${status.to}`) });
    case "advantage":
    case "disadvantage": {
      const data = { edge: say(key, { amount: status.amount }), rolls: phrase(`RollKind.${status.rolls}`) };
      return narrowed(say(`Edge.${status.on}.${status.party}`, data), status.only);
    }
    case "stepsHarm":
      return narrowed(say(key, { steps: steps(status.steps) }), status.only);
    case "harmOnMove":
      return say(key, { amount: status.amount });
    case "slots":
      return say(Math.abs(status.amount) === 1 ? "Status.slot" : key, { amount: signed(status.amount) });
    default:
      return say(key);
  }
}

/** Uses and resources are counted, and their names are plurals that "1" does not fit. */
export const isCounted = (restores: string) => restores !== "health" && restores !== "endurance";

function restoration({ restores, amount, half }: Pick<Refill, "restores" | "amount" | "half">, names: Names) {
  const size = amountPhrase(amount);
  const data = { amount: half ? say("half", { amount: size }) : size, what: nameOf(restores, names) };
  return { gain: say(typeof amount === "number" && isCounted(restores) ? "count" : "quantity", data) };
}

function describeEffect(effect: Effect, names: Names): Phrase {
  const key = `Effect.${effect.type}`;
  const data: Phrase["data"] = {};
  if ("on" in effect) data.who = say(`Who.${effect.on}`);
  if ("until" in effect) data.until = phrase(`Duration.${effect.until}`);
  switch (effect.type) {
    case "harm":
      return say(key, { amount: amountPhrase(effect.amount) });
    case "step":
      return say(key, { steps: steps(effect.steps) });
    case "status":
      return say(key, { ...data, status: describeStatus(effect.status, names) });
    case "restore":
      return say(key, { ...data, ...restoration(effect, names) });
    case "freeAction":
      return say(key, { ...data, action: phrase(`Action.${effect.action}`) });
    case "note":
      return say("note", { text: effect.text });
    default:
      return say(key, data);
  }
}

export function describeLine(line: Line, names: Names = []): Phrase {
  const { min, max, when, critical } = line;
  let text = say("effects", { effects: line.effects.map((effect) => describeEffect(effect, names)) });
  if (when) text = say(`When.${when}`, { text });
  if (critical) text = say("critical", { text });
  if (!hasThreshold(line)) return say("Line.base", { text });
  const bounds = min === null ? "atMost" : max === null ? "atLeast" : "between";
  return say(`Line.${bounds}`, { text, min: min ?? "", max: max ?? "" });
}

const heading = ({ kind, role }: Power | Trait) =>
  role ? say("kindAndRole", { kind: phrase(`Kind.${kind}`), role: phrase(`Role.${role}`) }) : phrase(`Kind.${kind}`);

/** One phrase for each line of the power's text. */
export function describePower(power: Power, names: Names = []): Phrase[] {
  const { uses, cost, trigger, targets, count, harmType, note } = power;
  const text = [heading(power)];
  if (uses !== null) text.push(say("uses", { uses }));
  if (cost) text.push(say("cost", { amount: cost.amount, resource: nameOf(cost.resource, names) }));
  if (trigger) {
    const subject = say(`Subject.${trigger.who}`);
    const who = trigger.range ? say("atRange", { who: subject, range: phrase(`Range.${trigger.range}`) }) : subject;
    text.push(say(`Trigger.${trigger.event}`, { who }));
  }
  const many = count === "all" ? "all" : count === 1 ? "one" : "some";
  const range = phrase(`Range.${power.range}`);
  text.push(targets === "self" ? say("Targets.self") : say(`Targets.${targets}.${many}`, { count, range }));
  if (harmType) text.push(say("harmType", { type: nameOf(harmType, names) }));
  text.push(...power.lines.map((line) => describeLine(line, names)));
  return note ? [...text, say("note", { text: note })] : text;
}

export const describeTrait = (trait: Trait, names: Names = []): Phrase[] => [
  heading(trait),
  ...trait.statuses.map((status) => describeStatus(status, names)),
  ...trait.onHarm.map((effect) => say("onHarm", { text: describeEffect(effect, names) })),
  ...(trait.note ? [say("note", { text: trait.note })] : []),
];

export const describeRefill = (refill: Refill, names: Names = []) =>
  say("refill", { resource: nameOf(refill.spends, names), ...restoration(refill, names) });
