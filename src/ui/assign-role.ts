import * as v from "valibot";
import { findToken } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { isPlayerSeat } from "../rules/tact/standing";
import { FoeRole } from "../rules/tact/steps";
import { DONE, refusal, type Reply } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { describe, UnreadableError } from "../storage/reading";
import { saveRoles } from "../storage/foes";
import { seatOf } from "./orders";

/** R37: marks these tokens. For those in a fight it is a command, which may change who is Active and can be undone. */
export async function assignRole(uuids: readonly unknown[], asked: unknown): Promise<Reply> {
  if (!game.user.isGM) return refusal("gmOnly");
  const parsed = v.safeParse(v.nullable(FoeRole), asked);
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  const role = parsed.output;
  const tokens = uuids.flatMap((uuid) => (typeof uuid === "string" && tokenFrom(uuid)) || []);
  if (tokens.length < uuids.length || tokens.some(({ actor }) => !actor)) return refusal("notACharacter");
  if (tokens.map(seatOf).some((seat) => seat !== undefined && isPlayerSeat(seat))) return refusal("foesOnly");

  const fighting = tokens.flatMap(({ uuid }) => findToken(uuid) ?? []);
  for (const combat of new Set(fighting.map((found) => found.combat))) {
    const characters = fighting.flatMap((found) => (found.combat === combat ? found.character.id : []));
    const reply = await sendRequest("fight", combat.id, { type: "setRole", characters, role });
    if (!reply.ok) return reply;
  }
  try {
    await saveRoles(tokens.filter(({ uuid }) => !findToken(uuid)).map((token) => ({ token, role })));
    return DONE;
  } catch (error) {
    if (error instanceof UnreadableError) return refusal(error.fault.reason, error.fault.detail);
    return refusal("notSaved", error instanceof Error ? error.message : String(error));
  }
}
