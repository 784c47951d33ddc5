import { type Effect, hasThreshold, type Line, type Power, type Trait } from "./data/power";
import type { Refill } from "./data/sheet";
import type { Status } from "./data/status";
import { RANGES } from "./data/words";
import { amountPhrase } from "./harm";
import { type Phrase, phrase } from "./phrase";

/** Display names for the ids of Harm types and resources. An id with no name is shown as it is. */
export type Names = readonly { id: string; name: string }[];

const describePhrase = (key: string, data?: Phrase["data"]) => phrase(`Describe.${key}`, data);

function nameOf(id: string, names: Names) {
  const name = names.find((each) => each.id === id)?.name;
  if (name) return name;
  if (RANGES.some((range) => range === id)) return phrase(`Range.${id}`);
  return ["health", "endurance", "uses"].includes(id) ? phrase(`Pool.${id}`) : id;
}

const signed = (amount: number) => (amount > 0 ? `+${amount}` : amount);
const steps = (count: number) => describePhrase(count < 0 ? "stepsDown" : "stepsUp", { steps: Math.abs(count) });

export function describeStatus(status: Status, names: Names = []): Phrase {
  const key = `Status.${status.type}`;
  const narrowed = (text: Phrase, only: string | null) =>
    only ? describePhrase("only", { text, only: nameOf(only, names) }) : text;
  switch (status.type) {
    case "resist":
    case "vulnerable":
    case "invulnerable":
      return describePhrase(key, { to: nameOf(status.to, names) });
    case "immune":
      return describePhrase(key, { to: phrase(`Immunity.${status.to}`) });
    case "advantage":
    case "disadvantage": {
      const data = { edge: describePhrase(key, { amount: status.amount }), rolls: phrase(`RollKind.${status.rolls}`) };
      return narrowed(describePhrase(`Edge.${status.on}.${status.party}`, data), status.only);
    }
    case "stepsHarm":
      return narrowed(describePhrase(key, { steps: steps(status.steps) }), status.only);
    case "harmOnMove":
      return describePhrase(key, { amount: status.amount });
    case "slots":
      return describePhrase(Math.abs(status.amount) === 1 ? "Status.slot" : key, { amount: signed(status.amount) });
    default:
      return describePhrase(key);
  }
}

/** Uses and resources have plural names, so write "Uses ×1" and not "1 Uses". */
export const isCounted = (restores: string) => restores !== "health" && restores !== "endurance";

function restoration({ restores, amount, half }: Pick<Refill, "restores" | "amount" | "half">, names: Names) {
  const size = amountPhrase(amount);
  const data = { amount: half ? describePhrase("half", { amount: size }) : size, what: nameOf(restores, names) };
  return { gain: describePhrase(typeof amount === "number" && isCounted(restores) ? "count" : "quantity", data) };
}

function describeEffect(effect: Effect, names: Names): Phrase {
  const key = `Effect.${effect.type}`;
  const data: Phrase["data"] = {};
  if ("on" in effect) data.who = describePhrase(`Who.${effect.on}`);
  if ("until" in effect) data.until = phrase(`Duration.${effect.until}`);
  switch (effect.type) {
    case "harm":
      return describePhrase(key, { amount: amountPhrase(effect.amount) });
    case "step":
      return describePhrase(key, { steps: steps(effect.steps) });
    case "status":
      return describePhrase(key, { ...data, status: describeStatus(effect.status, names) });
    case "restore":
      return describePhrase(key, { ...data, ...restoration(effect, names) });
    case "freeAction":
      return describePhrase(key, { ...data, action: phrase(`Action.${effect.action}`) });
    case "note":
      return describePhrase("note", { text: effect.text });
    default:
      return describePhrase(key, data);
  }
}

export function describeLine(line: Line, names: Names = []): Phrase {
  const { min, max, when, critical } = line;
  let text = describePhrase("effects", { effects: line.effects.map((effect) => describeEffect(effect, names)) });
  if (when) text = describePhrase(`When.${when}`, { text });
  if (critical) text = describePhrase("critical", { text });
  if (!hasThreshold(line)) return describePhrase("Line.base", { text });
  const bounds = min === null ? "atMost" : max === null ? "atLeast" : "between";
  return describePhrase(`Line.${bounds}`, { text, min: min ?? "", max: max ?? "" });
}

const heading = ({ kind, role }: Power | Trait) =>
  role
    ? describePhrase("kindAndRole", { kind: phrase(`Kind.${kind}`), role: phrase(`Role.${role}`) })
    : phrase(`Kind.${kind}`);

/** One phrase for each line of the power's text. */
export function describePower(power: Power, names: Names = []): Phrase[] {
  const { uses, cost, trigger, targets, count, harmType, note } = power;
  const text = [heading(power)];
  if (uses !== null) text.push(describePhrase("uses", { uses }));
  if (cost) text.push(describePhrase("cost", { amount: cost.amount, resource: nameOf(cost.resource, names) }));
  if (trigger) {
    const subject = describePhrase(`Subject.${trigger.who}`);
    const who = trigger.range
      ? describePhrase("atRange", { who: subject, range: phrase(`Range.${trigger.range}`) })
      : subject;
    text.push(describePhrase(`Trigger.${trigger.event}`, { who }));
  }
  const many = count === "all" ? "all" : count === 1 ? "one" : "some";
  const range = phrase(`Range.${power.range}`);
  text.push(
    targets === "self"
      ? describePhrase("Targets.self")
      : describePhrase(`Targets.${targets}.${many}`, { count, range }),
  );
  if (harmType) text.push(describePhrase("harmType", { type: nameOf(harmType, names) }));
  text.push(...power.lines.map((line) => describeLine(line, names)));
  return note ? [...text, describePhrase("note", { text: note })] : text;
}

export const describeTrait = (trait: Trait, names: Names = []): Phrase[] => [
  heading(trait),
  ...trait.statuses.map((status) => describeStatus(status, names)),
  ...trait.onHarm.map((effect) => describePhrase("onHarm", { text: describeEffect(effect, names) })),
  ...(trait.note ? [describePhrase("note", { text: trait.note })] : []),
];

export const describeRefill = (refill: Refill, names: Names = []) =>
  describePhrase("refill", { resource: nameOf(refill.spends, names), ...restoration(refill, names) });
