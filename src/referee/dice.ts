import { DOOR_DIE } from "../rules/tact/door";
import type { NeedsDie } from "../rules/tact/play";

/** Reruns `decide` with one more die until it has enough. The referee rolls, so no player can choose a result. */
export async function withDice<Result extends { kind: string }>(
  decide: (dice: number[]) => Result | NeedsDie,
): Promise<{ result: Result; rolls: string[] }> {
  const rolls: Roll.Evaluated<Roll>[] = [];
  const isDecided = (result: Result | NeedsDie): result is Result => result.kind !== "needsDie";
  for (;;) {
    const result = decide(rolls.map(({ total }) => total));
    if (isDecided(result)) return { result, rolls: rolls.map((roll) => JSON.stringify(roll)) };
    // A prompt for physical dice would hold up every other request.
    rolls.push(await new Roll(`1d${result.faces ?? DOOR_DIE}`).evaluate({ allowInteractive: false }));
  }
}
