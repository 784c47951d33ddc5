import * as v from "valibot";
import { rule, Ruling } from "../rules/tact/aftermath";
import { LuckAnswer, type Sender } from "../rules/tact/commands";
import { FATE_DIE } from "../rules/tact/fates";
import { writeChronicle } from "../aftermath/chronicle";
import { actorStatusesOf } from "../aftermath/actor-status";
import { updateReports } from "../aftermath/reports";
import { recordAftermaths } from "../party/record";
import { type Aftermath, endings, findAftermath, readEndings, saveAftermath } from "../storage/endings";
import { describe, readOrThrow } from "../storage/reading";
import { finishAftermath, finished } from "./ending";
import { decideLuck } from "./luck";
import { DONE, refusal, type Reply, type Request } from "../socket/messages";
import { same } from "../rules/same";

const AftermathCommand = v.variant("type", [Ruling, v.strictObject({ type: v.picklist(["chronicle", "reviewed"]) })]);

export type AftermathCommand = v.InferOutput<typeof AftermathCommand>;

const isRuling = (command: AftermathCommand): command is Ruling =>
  command.type !== "chronicle" && command.type !== "reviewed";

/** The Combat is usually gone by now, so the request names the Aftermath in its place. */
export async function handleAftermathRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(v.variant("type", [AftermathCommand, LuckAnswer]), request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  if (!by.isGM && !v.is(LuckAnswer, parsed.output)) return refusal("gmOnly");
  readOrThrow(readEndings());
  const found = findAftermath(request.combat);
  if (!found) return refusal("noAftermath");
  await finishAftermath(found);
  const aftermath = finished(found);
  if (aftermath.lastRequest === request.id) return DONE;

  const command = parsed.output;
  if (command.type === "chronicle") {
    // The id is saved first, so that a second try finds the entry that the first one made.
    const chronicle = aftermath.chronicle ?? foundry.utils.randomID();
    if (chronicle !== aftermath.chronicle) await saveAftermath({ ...aftermath, chronicle });
    await writeChronicle(aftermath, chronicle);
    return DONE;
  }
  const decided = v.is(LuckAnswer, command)
    ? await decideLuck(aftermath, command, by, request.id)
    : isRuling(command)
      ? await decide(aftermath, command)
      : { changes: { reviewed: true }, others: [] };
  if ("reason" in decided) return refusal(decided.reason);
  const changed = { ...aftermath, ...decided.changes, lastRequest: request.id };
  await saveAftermath(changed, ...decided.others);
  await finishAftermath(changed);
  for (const each of [changed, ...decided.others]) await updateReports(each);
  await recordAftermaths();
  return DONE;
}

/** Gives the changes to this Aftermath, and any others that the ruling has changed. */
async function decide({ id, entries }: Aftermath, ruling: Ruling) {
  const rest = endings().aftermaths.filter((each) => each.id !== id);
  const elsewhere = rest.map((each) => each.entries);
  const dice: number[] = [];
  for (;;) {
    const result = rule(entries, actorStatusesOf(entries), ruling, dice, elsewhere);
    if (result.kind === "refused") return result;
    if (result.kind === "made") {
      const others = rest
        .map((each, index) => ({ ...each, entries: result.elsewhere[index] ?? each.entries }))
        .filter((each, index) => !same(each.entries, elsewhere[index]));
      return { changes: { entries: result.entries, chores: result.chores }, others };
    }
    dice.push((await new Roll(`1d${FATE_DIE}`).evaluate({ allowInteractive: false })).total);
  }
}
