import {
  describeLine,
  describePower,
  effectsOf,
  forecast,
  hasThreshold,
  isAttack,
  missingFor,
  needsRoll,
  type Odds,
  type Power,
  standingOf,
} from "../../rules/tactics";
import { sheetIn } from "../foundry/cards/lines";
import { nameOf } from "../foundry/characters";
import { withAdvantage } from "../foundry/next-roll";
import { namesFor } from "../foundry/storage/library";
import { decimal, percent, say, textOf } from "../words";
import { commandButton, type Sight } from "./buttons";

/** What the user has chosen for the next roll. */
export interface Aim {
  targets: string[];
  zone: string | undefined;
}

function harmText({ meanHarm, harm }: Odds): string {
  const [least, most] = [harm[0]?.amount ?? 0, harm.at(-1)?.amount ?? 0];
  return least === most
    ? say("Card.harm", { harm: least })
    : say("Sheet.meanHarm", { mean: decimal(meanHarm), least, most });
}

/** A power's text, its exact odds against the targets, and the button that uses it. */
export function powerContext(sight: Sight, character: string, power: Power, aim: Aim) {
  const sheet = sheetIn(sight.state, character);
  const names = namesFor(sheet);
  const moves = effectsOf(power).some(({ type }) => type === "move");
  // A power that takes everyone in range finds them itself, where there are zones to measure by.
  const findsTargets = power.count === "all" && Boolean(standingOf(sight.state, character)?.zone);
  const targets = findsTargets ? [] : aim.targets;
  const command = {
    type: "usePower",
    character,
    power: power.id,
    targets,
    ...withAdvantage(character, needsRoll(power)),
  } as const;
  const seen = forecast(sight.state, command);
  const edges = (seen?.advantage.edges ?? []).map(({ amount, from }) => {
    const edge = say(`Describe.Status.${amount > 0 ? "advantage" : "disadvantage"}`, { amount: Math.abs(amount) });
    return say("Sheet.edge", { edge, from: say(`Edge.${from}`) });
  });
  const chances = power.lines.flatMap((line, index) =>
    hasThreshold(line) ? [[textOf(describeLine(line, names)), percent(seen?.odds.lines[index] ?? 0)] as const] : [],
  );
  const against = (seen?.targets ?? []).flatMap(({ character: id, range, odds }) => {
    const parts = [range && say(`Range.${range}`), isAttack(power) && harmText(odds)].filter(Boolean).join(", ");
    return id === character || !parts ? [] : say("Sheet.against", { name: nameOf(id), odds: parts });
  });
  const left = standingOf(sight.state, character)?.uses.find((each) => each.power === power.id)?.left ?? null;
  const use = commandButton(sight, "fa-dice", power.name, { ...command, zone: moves ? aim.zone : undefined });
  return {
    id: power.id,
    use: sight.combat ? use : { ...use, refused: true, hint: say("Sheet.needsEncounter") },
    faults: (sheet ? missingFor(sheet, power) : []).map((id) =>
      say("Import.unknownResource", { name: nameOf(character), id }),
    ),
    uses: left !== null && say("Sheet.usesLeft", { left, uses: power.uses ?? 0 }),
    text: describePower(power, names)
      .map(textOf)
      .map((text) => ({ text, chance: new Map(chances).get(text) })),
    odds: [...(against.length === 0 && seen && isAttack(power) ? [harmText(seen.odds)] : against), ...edges],
  };
}
