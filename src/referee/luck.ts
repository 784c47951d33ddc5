import { actorStatusesOf } from "../aftermath/actor-status";
import { idOf, luckViewOf } from "../aftermath/luck";
import { actorOf } from "../combat/actors";
import { findActor } from "../combat/lookup";
import { rule } from "../rules/tact/aftermath";
import type { Command, Sender } from "../rules/tact/commands";
import type { PendingWrite } from "../rules/tact/entries";
import { appendEvents } from "../rules/tact/event-log";
import { afterAnswer, answerAfterwards } from "../rules/tact/luck-afterwards";
import type { Aftermath } from "../storage/endings";
import { withDice } from "./dice";

/** R41: the changes to an Aftermath for an answer about Luck, or the reason to refuse it. */
export async function decideLuck(aftermath: Aftermath, command: Command, by: Sender, id: string) {
  const view = luckViewOf(aftermath);
  const { result, rolls } = await withDice((dice) => answerAfterwards(view, command, by, dice));
  if (result.kind === "refused") return result;
  const { fight, steps, events } = result;
  let entries = aftermath.entries.map((entry) => afterAnswer(entry, fight, idOf));
  const chores: PendingWrite[] = [];
  // R23: the dead are not charged for rolling.
  const died = entries.filter((entry, at) => entry.standing !== aftermath.entries[at]?.standing);
  for (const { character } of died) {
    const waiver = rule(entries, actorStatusesOf(entries), { type: "waive", character, item: "loss" });
    if (waiver.kind !== "made") continue;
    entries = waiver.entries;
    chores.push(...waiver.chores);
  }
  const annals = appendEvents(aftermath.annals, aftermath.rounds, events);
  // Someone who has gone on to another fight dies there too, and that fight announces it.
  const isFighting = died.map(actorOf).some((actor) => actor && findActor(actor));
  const told = events.filter(({ type }) => !isFighting || type !== "died");
  return { changes: { entries, chores, annals, answer: { id, steps, events: told, rolls } }, others: [] };
}
