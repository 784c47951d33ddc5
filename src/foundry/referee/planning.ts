import { tokenFrom } from "../../host/documents";
import type { Command, Sender } from "../../rules/tact/commands";
import type { Action, Fight } from "../../rules/tact/fight";
import { play } from "../../rules/tact/play";
import { rosterOf } from "../../rules/tact/standing";
import { returnLoans } from "../loans";
import { saveEncounter } from "../storage/fight";
import { memories, type Memory, rememberSeating } from "../storage/seating";
import { previewOf } from "../preview";
import { DONE, refusal, type Reply } from "./messages";

const OPEN_BEFORE_BEGIN = new Set<Command["type"]>(["seat", "reorder", "giveDoor", "foeSlots"]);

/** Before Begin there is no fight to save, so a command is played on the preview and only the choice is kept. */
export async function plan(combat: Combat.Stored, command: Command, by: Sender): Promise<Reply> {
  const preview = previewOf(combat);
  if (!preview) return refusal("noFight");
  if (!OPEN_BEFORE_BEGIN.has(command.type) || (command.type === "seat" && command.loan)) return refusal("notBegun");
  const outcome = play(preview, command, by);
  if (outcome.kind !== "made") return refusal(outcome.kind === "refused" ? outcome.reason : "notBegun");
  if (command.type === "foeSlots") await saveEncounter(combat, { extraFoeSlots: command.extra });
  await rememberChoice(outcome.fight, command);
  return DONE;
}

function memory(id: string, choice: Partial<Memory>) {
  const actor = tokenFrom(id)?.actor;
  return actor ? [{ actor: actor.uuid, ...choice }] : [];
}

/** R1: seats and roster order are remembered between fights, and so is the GM's word on the Door. */
export async function rememberChoice(fight: Fight, command: Command): Promise<void> {
  if (["seat", "undo", "remove"].includes(command.type)) await returnLoans();
  if (command.type === "giveDoor") await rememberSeating(memory(command.character, { door: command.on }));
  if (command.type !== "reorder" && (command.type !== "seat" || command.loan)) return;
  const { seat } = command;
  const seated = new Set(command.type === "seat" ? command.characters : []);
  await rememberSeating(
    rosterOf(fight, seat).flatMap(({ id }, rank) => memory(id, { rank, ...(seated.has(id) && { seat }) })),
  );
}

/** R30: a seat or a Door that the GM takes back must not return in the next fight. */
export async function forgetChoice(undone: Action | undefined): Promise<void> {
  if (undone?.type === "giveDoor") {
    await rememberSeating(
      undone.before.characters.flatMap(({ id, door }) => (id === undone.character ? memory(id, { door }) : [])),
    );
  } else if (undone?.type === "seat") {
    const remembered = memories();
    const movers = undone.after.characters.filter(({ id }) => undone.stood.some((each) => each.id === id));
    const given = movers.filter(({ id, seat }) => remembered.get(tokenFrom(id)?.actor?.uuid ?? "")?.seat === seat);
    await rememberSeating(given.flatMap(({ id }) => memory(id, { seat: null })));
  }
}
