import * as v from "valibot";
import { EncounterCommand, type Sender } from "../rules/tact/commands";
import { LIMITS } from "../rules/tact/limits";
import { begin } from "../rules/tact/play";
import { listEveryone, restorePlaces, unlistBenches } from "../combat/reconcile/combatants";
import { syncEffects } from "../combat/reconcile/effects";
import { saveUnsettled } from "../storage/endings";
import { encounterOf, readFight, saveEncounter, saveFlags } from "../storage/fight";
import { describe, FORMAT, readOrThrow } from "../storage/reading";
import { readSnapshot } from "../combat/snapshot";
import { endFight, placesOf, settleEndings } from "./ending";
import { withDecision } from "./run-command";
import { syncFight } from "./sync";
import { applyPending } from "../combat/reconcile";
import { DONE, refusal, type Reply, type Request } from "../socket/messages";

export async function handleEncounterRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(EncounterCommand, request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  if (!by.isGM) return refusal("gmOnly");
  await settleEndings();
  const combat = game.combats.get(request.combat);
  if (!combat) return parsed.output.type === "settle" ? DONE : refusal("noFight");
  await syncFight(combat);

  const command = parsed.output;
  const fight = readOrThrow(readFight(combat));
  const { charged } = encounterOf(combat);
  if (command.type === "enable" && !(command.on && combat.started)) {
    if (fight && !command.on) await endFight({ combat: combat.id, fight, charged });
    else await saveEncounter(combat, { enabled: command.on });
  } else if (!fight) {
    if (command.type === "begin" || command.type === "enable") return beginFight(combat);
  } else if (command.type === "expectDeletion") {
    await saveUnsettled({ combat: combat.id, fight, charged });
    await listEveryone(combat, fight.state, by.userId);
  } else if (command.type === "settle") {
    await unlistBenches(combat, fight.state);
  } else if (command.type === "takeBackBegin" && !combat.started) {
    await saveEncounter(combat, {}, { dropFight: true });
    await restorePlaces(combat, fight.state.characters.flatMap(placesOf));
    await syncEffects(fight.state.characters.map(({ id }) => id));
  }
  return DONE;
}

export async function beginFight(combat: Combat.Stored): Promise<Reply> {
  if (combat.combatants.size > LIMITS.characters) return refusal("tooManyCharacters", String(LIMITS.characters));
  const { extraFoeSlots, surprised } = encounterOf(combat);
  const decision = begin(readSnapshot(combat), extraFoeSlots, surprised);
  const id = foundry.utils.randomID();
  const fight = withDecision({ format: FORMAT, id, revision: 1, handled: [], annals: [], accounts: [] }, decision, []);
  await saveFlags(combat, { fight });
  await applyPending(combat, { fresh: true });
  return DONE;
}
