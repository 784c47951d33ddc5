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
import { sheetIn } from "../../chat/tactics/lines";
import { nameOf } from "../characters";
import { withAdvantage } from "../next-roll";
import { namesFor } from "../../storage/tactics/library";
import { decimal, percent, localize, textOf } from "../i18n";
import { commandButton, type ViewContext } from "./buttons";

/** What the user has chosen for the next roll. */
export interface Aim {
  targets: string[];
  zone: string | undefined;
}

function harmText({ meanHarm, harm }: Odds): string {
  const [least, most] = [harm[0]?.amount ?? 0, harm.at(-1)?.amount ?? 0];
  return least === most
    ? localize("Card.harm", { harm: least })
    : localize("Sheet.meanHarm", { mean: decimal(meanHarm), least, most });
}

/** A power's text, its exact odds against the targets, and the button that uses it. */
export function powerContext(viewContext: ViewContext, character: string, power: Power, aim: Aim) {
  const sheet = sheetIn(viewContext.state, character);
  const names = namesFor(sheet);
  const moves = effectsOf(power).some(({ type }) => type === "move");
  // A power that takes everyone in range finds them itself, where there are zones to measure by.
  const findsTargets = power.count === "all" && Boolean(standingOf(viewContext.state, character)?.zone);
  const targets = findsTargets ? [] : aim.targets;
  const command = {
    type: "usePower",
    character,
    power: power.id,
    targets,
    ...withAdvantage(character, needsRoll(power)),
  } as const;
  const seen = forecast(viewContext.state, command);
  const edges = (seen?.advantage.edges ?? []).map(({ amount, from }) => {
    const edge = localize(`Describe.Status.${amount > 0 ? "advantage" : "disadvantage"}`, { amount: Math.abs(amount) });
    return localize("Sheet.edge", { edge, from: localize(`Edge.${from}`) });
  });
  const chances = power.lines.flatMap((line, index) =>
    hasThreshold(line) ? [[textOf(describeLine(line, names)), percent(seen?.odds.lines[index] ?? 0)] as const] : [],
  );
  const against = (seen?.targets ?? []).flatMap(({ character: id, range, odds }) => {
    const parts = [range && localize(`Range.${range}`), isAttack(power) && harmText(odds)].filter(Boolean).join(", ");
    return id === character || !parts ? [] : localize("Sheet.against", { name: nameOf(id), odds: parts });
  });
  const left = standingOf(viewContext.state, character)?.uses.find((each) => each.power === power.id)?.left ?? null;
  const use = commandButton(viewContext, "fa-dice", power.name, { ...command, zone: moves ? aim.zone : undefined });
  return {
    id: power.id,
    use: viewContext.combat ? use : { ...use, refused: true, hint: localize("Sheet.needsEncounter") },
    faults: (sheet ? missingFor(sheet, power) : []).map((id) =>
      localize("Import.unknownResource", { name: nameOf(character), id }),
    ),
    uses: left !== null && localize("Sheet.usesLeft", { left, uses: power.uses ?? 0 }),
    text: describePower(power, names)
      .map(textOf)
      .map((text) => ({ text, chance: new Map(chances).get(text) })),
    odds: [...(against.length === 0 && seen && isAttack(power) ? [harmText(seen.odds)] : against), ...edges],
  };
}
