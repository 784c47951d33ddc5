import type { View } from "../../rules/tact/game";
import type { Decision, NeedsDie } from "../../rules/tact/play";
import { withTactics } from "../../rules/combined/snapshot";
import type { Step } from "../../storage/tactics/encounter";
import { readFacts } from "../../tactics/facts";
import { withDice } from "../dice";
import { addDecision, type Draft } from "../draft";
import { type By, check, type Command, isAttack, play, type Played, type State } from "../../rules/tactics";

type Made = Played & { ok: true };

/** Ours: a Reaction that attacks nobody lands at once, so that it is in time for what set it off. */
function landReaction(made: Made, by: By): Made {
  const [outcome] = made.events.flatMap((event) => (event.type === "powerRolled" ? event.outcome : []));
  if (outcome?.power.kind !== "reaction" || isAttack(outcome.power)) return made;
  const landed = play(made.state, { type: "applyRoll", roll: outcome.id }, by);
  return landed.ok ? { ...made, state: landed.state, events: [...made.events, ...landed.events] } : made;
}

/** The referee rolls, so no player can name a result. */
export async function rollAndPlay(state: State, command: Command, by: By) {
  const checked = check(state, command, by);
  if (!checked.ok) return checked;
  // A prompt for physical dice would hold up every other request.
  const roll = checked.dice > 0 ? await new Roll(`${checked.dice}d6`).evaluate({ allowInteractive: false }) : null;
  const dice = roll?.dice.flatMap(({ results }) => results.map(({ result }) => result));
  const played = play(state, { ...command, ...(dice && { dice }) }, by);
  return played.ok ? { ...landReaction(played, by), rolls: roll ? [JSON.stringify(roll)] : [] } : played;
}

/** Adds TACT's part of a Tactics decision to the draft. TACT sees the world as it will be once `steps` are applied. */
export async function decideInTact(
  draft: Draft,
  { state, steps }: { state: State; steps: readonly Step[] },
  decide: (view: View, dice: number[]) => Decision | NeedsDie,
): Promise<void> {
  const { tact, combat } = draft;
  if (!tact) return;
  const facts = readFacts(tact.start.snapshot, combat, state, steps);
  const updated = ({ fight, snapshot }: View) => ({ fight, snapshot: withTactics(snapshot, fight.characters, facts) });
  tact.start = updated(tact.start);
  const view = tact.decision ? updated(tact.decision) : tact.start;
  const { result, rolls } = await withDice((dice) => decide(view, dice));
  addDecision(draft, result, rolls);
}
