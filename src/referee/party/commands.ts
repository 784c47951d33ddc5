import { readWorld } from "../../party/world";
import { PartyCommand } from "../../rules/party/commands";
import { playParty } from "../../rules/party/play";
import { same } from "../../rules/same";
import { currentSender } from "../../combat/lookup";
import { tokenFrom } from "../../compat/documents";
import { DONE, refusal, type Reply } from "../../socket/messages";
import type { Call } from "../../socket/queue";
import { forgetLateHit, lateHitsOf } from "../../storage/actor";
import { NOTHING_SAVED, readParty, savedParty, saveParty } from "../../storage/party";
import { readOrThrow } from "../../storage/reading";
import { actorsWithLateHits } from "../../party/late-hits";
import { PARTY } from "../../party/send";
import { withDice } from "../dice";
import { KEPT_REQUESTS, NO_REQUEST, type Order, runCommand } from "../run-command";
import { applyPending } from "./writes";

/** The actors that a command may bring into the party. */
function namedIn(command: PartyCommand): string[] {
  if ("actors" in command) return command.actors;
  return "also" in command ? command.also : "actor" in command ? [command.actor] : [];
}

function whyNotStart({ combat: id, scene, foes }: Extract<PartyCommand, { type: "startFight" }>): string | undefined {
  const combat = game.combats.get(id);
  if (combat?.started) return "alreadyBegun";
  if (foes.length === 0 && !combat?.combatants.size) return "noFoes";
  const isHere = (uuid: string) => tokenFrom(uuid)?.parent?.id === scene && tokenFrom(uuid)?.actor;
  return game.scenes.has(scene) && foes.every(isHere) ? undefined : "foeGone";
}

/** Reads the world, decides, saves the decision with its writes, and applies them. */
async function decideAndSave({ command, by, id }: Order<PartyCommand>): Promise<Reply> {
  const saved = readOrThrow(readParty()) ?? NOTHING_SAVED;
  if (saved.handled.includes(id)) return DONE;
  const obstacle = command.type === "startFight" && by.isGM && whyNotStart(command);
  if (obstacle) return refusal(obstacle);
  const world = readWorld(saved, namedIn(command));
  const { result, rolls } = await withDice((dice) => playParty({ party: saved, world }, command, by, dice));
  if (result.kind === "refused") return refusal(result.reason);

  const { writes, events } = result;
  const pending = writes.length + events.length > 0 ? { id: world.newId, writes, events, rolls } : undefined;
  const next = { ...saved, ...result.party, pending };
  if (same(next, saved)) return DONE;
  await saveParty({ ...next, handled: [...saved.handled.slice(-KEPT_REQUESTS), ...(id === NO_REQUEST ? [] : [id])] });
  await applyPending();
  return DONE;
}

/** Plays the hits and healing that were dealt while no GM was online. */
async function playLateHits(): Promise<void> {
  for (const actor of actorsWithLateHits()) {
    for (const { id, combat, heals, amount } of lateHitsOf(actor)) {
      if (combat !== PARTY) continue;
      const command = { type: heals ? "heal" : "hit", actor: actor.uuid, amount } as const;
      const reply = await decideAndSave({ command, by: currentSender(), id });
      // It stays on the actor, and is tried again later.
      if (!reply.ok && reply.reason !== "notAMember") break;
      await forgetLateHit(actor, id);
    }
  }
}

/** T15 takes two decisions after a wound is closed. */
async function settleWounds(): Promise<void> {
  for (let step = 0; step < 2 && savedParty().actors.some(({ wound }) => wound); step += 1) {
    await decideAndSave({ command: { type: "sync" }, by: currentSender(), id: NO_REQUEST });
  }
}

async function run(order: Order<PartyCommand>): Promise<Reply> {
  await applyPending();
  await playLateHits();
  const reply = await decideAndSave(order);
  if (reply.ok) await settleWounds();
  return reply;
}

export const handlePartyRequests = (calls: readonly [Call, ...Call[]]) =>
  runCommand({ schema: PartyCommand, run }, calls);
