import { readWorld } from "../../party/world";
import { type CommandOf, PartyCommand } from "../../rules/party/commands";
import { membersOf } from "../../rules/party/members";
import type { Party } from "../../rules/party/party";
import { canFollow, playParty } from "../../rules/party/play";
import type { PartyView } from "../../rules/party/world";
import { same } from "../../rules/same";
import { currentSender } from "../../combat/lookup";
import { tokenFrom } from "../../compat/documents";
import { DONE, refusal, type Reply } from "../../socket/messages";
import type { Call } from "../../socket/queue";
import { forgetLateHit, lateHitsOf } from "../../storage/actor";
import { NOTHING_SAVED, type PartyPending, readParty, savedParty, saveParty } from "../../storage/party";
import { readOrThrow } from "../../storage/reading";
import { system } from "../../systems";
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

/** Whether there is anyone to fight. The GM may have only their own party selected. */
function hasOpponent(
  view: PartyView,
  tokens: readonly (TokenDocument.Implementation | null | undefined)[],
  also: readonly string[],
) {
  const members = new Set(membersOf(view).map(({ actor }) => actor));
  const isOpponent = ({ actor, actorId }: TokenDocument.Implementation) =>
    !actor || !(system().kind(actor) === "group" || members.has(actor.uuid) || members.has(`Actor.${actorId ?? ""}`));
  const isMonster = (uuid: string) => !members.has(uuid) && view.world.sheets.get(uuid)?.claims.ally === false;
  return tokens.some((token) => !token || isOpponent(token)) || also.some(isMonster);
}

function whyNotStart(view: PartyView, { combat: id, scene, foes, also }: CommandOf<"startFight">): string | undefined {
  const combat = game.combats.get(id);
  if (combat?.started) return "alreadyBegun";
  const rows = combat?.combatants.map(({ token }) => token) ?? [];
  if (!hasOpponent(view, [...foes.map(tokenFrom), ...rows], also)) return "noFoes";
  const isHere = (uuid: string) => tokenFrom(uuid)?.parent?.id === scene && tokenFrom(uuid)?.actor;
  return game.scenes.has(scene) && foes.every(isHere) ? undefined : "foeGone";
}

/** Reads the world, decides as many of the orders as one write can hold, saves them, and applies their writes. */
async function decideAndSave(orders: readonly Order<PartyCommand>[]): Promise<Reply[]> {
  const saved = readOrThrow(readParty()) ?? NOTHING_SAVED;
  const world = readWorld(
    saved,
    orders.flatMap(({ command }) => namedIn(command)),
  );
  const pending: PartyPending = { id: world.newId, writes: [], events: [], rolls: [] };
  const handled: string[] = [];
  let party: Party = saved;

  async function decide({ command, by, id }: Order<PartyCommand>): Promise<Reply> {
    if (saved.handled.includes(id)) return DONE;
    const obstacle = command.type === "startFight" && by.isGM && whyNotStart({ party, world }, command);
    if (obstacle) return refusal(obstacle);
    const { result, rolls } = await withDice((dice) => playParty({ party, world }, command, by, dice));
    if (result.kind === "refused") return refusal(result.reason);
    ({ party } = result);
    pending.writes.push(...result.writes);
    pending.events.push(...result.events);
    pending.rolls.push(...rolls);
    if (id !== NO_REQUEST) handled.push(id);
    return DONE;
  }

  const replies: Reply[] = [];
  for (const [index, order] of orders.entries()) {
    const earlier = orders.slice(0, index).map(({ command }) => command);
    if (index > 0 && !canFollow(earlier, pending.writes, order.command)) break;
    replies.push(await decide(order));
  }
  const next = { ...saved, ...party, pending: pending.writes.length + pending.events.length > 0 ? pending : undefined };
  if (same(next, saved)) return replies;
  await saveParty({ ...next, handled: [...saved.handled.slice(-KEPT_REQUESTS), ...handled] });
  await applyPending();
  return replies;
}

/** Plays the hits and healing that were dealt while no GM was online. */
async function playLateHits(): Promise<void> {
  for (const actor of actorsWithLateHits()) {
    for (const { id, combat, heals, amount } of lateHitsOf(actor)) {
      if (combat !== PARTY) continue;
      const command = { type: heals ? "heal" : "hit", actor: actor.uuid, amount } as const;
      const [reply = DONE] = await decideAndSave([{ command, by: currentSender(), id }]);
      // It stays on the actor, and is tried again later.
      if (!reply.ok && reply.reason !== "notAMember") break;
      await forgetLateHit(actor, id);
    }
  }
}

/** T15 takes two decisions after a wound is closed. */
async function settleWounds(): Promise<void> {
  for (let step = 0; step < 2 && savedParty().actors.some(({ wound }) => wound); step += 1) {
    await decideAndSave([{ command: { type: "sync" }, by: currentSender(), id: NO_REQUEST }]);
  }
}

async function run(orders: readonly Order<PartyCommand>[]): Promise<Reply[]> {
  await applyPending();
  await playLateHits();
  const replies = await decideAndSave(orders);
  if (replies.some(({ ok }) => ok)) await settleWounds();
  return replies;
}

export const handlePartyRequests = (calls: readonly [Call, ...Call[]]) =>
  runCommand({ schema: PartyCommand, run }, calls);
