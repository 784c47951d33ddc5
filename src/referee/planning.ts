import type { Command, Sender } from "../rules/tact/commands";
import { play } from "../rules/tact/play";
import { previewOf } from "../combat/preview";
import { applySeatingSteps } from "../combat/reconcile/seating";
import { saveEncounter } from "../storage/fight";
import { DONE, refusal, type Reply } from "../socket/messages";

const OPEN_BEFORE_BEGIN = new Set<Command["type"]>(["seat", "deal", "reorder", "giveDoor", "foeSlots", "surprise"]);

/** Before Begin there is no fight to save. The command is played on a preview, and only the seating is stored. */
export async function plan(combat: Combat.Stored, command: Command, by: Sender): Promise<Reply> {
  const preview = previewOf(combat);
  if (!preview) return refusal("noFight");
  if (!OPEN_BEFORE_BEGIN.has(command.type) || ("loan" in command && command.loan)) return refusal("notBegun");
  const outcome = play(preview, command, by);
  if (outcome.kind !== "made") return refusal(outcome.kind === "refused" ? outcome.reason : "notBegun");
  if (command.type === "foeSlots") await saveEncounter(combat, { extraFoeSlots: command.extra });
  if (command.type === "surprise") await saveEncounter(combat, { surprised: command.side });
  await applySeatingSteps(outcome.steps);
  return DONE;
}
