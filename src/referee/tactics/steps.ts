import { actorFrom } from "../../combat/actors";
import { positionOf } from "../../combat/snapshot";
import { tokenFrom } from "../../compat/documents";
import { all } from "../../compat/promises";
import { teleport } from "../../compat/versions/movement";
import { type State, type TacticsEvent, tallyOf, withTally, same } from "../../rules/tactics";
import { actorOf } from "../../tactics/characters";
import type { Point, Step } from "../../storage/tactics/encounter";
import { saveTally, sheetOf } from "../../storage/tactics/sheet";
import { spotIn, zoneOfToken } from "../../tactics/zones";
import { movedActorOf } from "../token-moves";

const pointOf = ({ x, y }: Point) => ({ x, y });

/** `to` is where the mover dropped their token, if they did. */
export function stepsBetween(before: State, after: State, events: readonly TacticsEvent[], to?: Point): Step[] {
  const tallies = after.characters.flatMap(({ id, sheet }): Step[] => {
    const was = before.characters.find((each) => each.id === id)?.sheet;
    if (!was || !sheet || same(tallyOf(was), tallyOf(sheet))) return [];
    return [{ kind: "tally", character: id, actor: actorOf(id)?.uuid, from: tallyOf(was), to: tallyOf(sheet) }];
  });
  const moves = events.flatMap((event): Step[] => {
    const token = event.type === "moved" && tokenFrom(event.character);
    if (!token || event.to === null) return [];
    const spot = to && zoneOfToken(token, to) === event.to ? to : spotIn(event.to, token);
    return spot ? [{ kind: "position", character: event.character, from: pointOf(positionOf(token)), to: spot }] : [];
  });
  return [...tallies, ...moves];
}

const actorFor = (step: Step) =>
  (step.kind === "tally" ? actorFrom(step.actor ?? "") : undefined) ??
  actorOf(step.character) ??
  movedActorOf(step.character);

/** Whether the sheet or token still has the step's `from` value. */
export function holds(step: Step): boolean {
  const [token, sheet] = [tokenFrom(step.character), sheetOf(actorFor(step))];
  return same(step.from, step.kind === "tally" ? sheet && tallyOf(sheet) : token && pointOf(positionOf(token)));
}

async function take(step: Step): Promise<void> {
  const [token, actor] = [tokenFrom(step.character), actorFor(step)];
  if (step.kind === "position") {
    if (token?.parent) await teleport(token.parent, [{ token, to: { ...positionOf(token), ...step.to } }]);
  } else if (actor) await saveTally(actor, step.to);
}

export const applySteps = (steps: readonly Step[]) => all(steps.filter(holds).map(take));

export const reversed = (step: Step): Step =>
  step.kind === "tally" ? { ...step, from: step.to, to: step.from } : { ...step, from: step.to, to: step.from };

const isCurrent = (step: Step) => holds(step) && actorFor(step) === actorOf(step.character);

/** The state as it will be once the steps are applied. */
export const afterSteps = ({ characters, encounter }: State, steps: readonly Step[]): State => ({
  encounter,
  characters: characters.map((each) => {
    const step = steps.find((step) => step.kind === "tally" && step.character === each.id && isCurrent(step));
    return each.sheet && step?.kind === "tally" ? { ...each, sheet: withTally(each.sheet, step.to) } : each;
  }),
});
