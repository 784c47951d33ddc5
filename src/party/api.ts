import { sendRequest } from "../socket/requests";
import { tokenFrom } from "../compat/documents";
import { membersOf, playerOf } from "../rules/party/members";
import { DONE, refusal, type Reply } from "../socket/messages";
import { notifyResult } from "../socket/send";
import { fightOf } from "../storage/fight";
import { savedParty } from "../storage/party";
import { system } from "../systems";
import { partySystem } from "../systems/party";
import { PARTY } from "./send";
import { currentParty } from "./world";

/** Macros are untyped, so anything else is passed on for the referee to refuse by name. */
function uuidOf(named: unknown): unknown {
  if (typeof named !== "object" || named === null) return named;
  return "uuid" in named ? named.uuid : "document" in named && uuidOf(named.document);
}

/** A token stands for its actor. */
function actorOf(named: unknown): unknown {
  const uuid = uuidOf(named);
  return (typeof uuid === "string" && tokenFrom(uuid)?.actor?.uuid) || uuid;
}

const send = async (command: object) => notifyResult(await sendRequest(PARTY, PARTY, command));

export const party = () =>
  membersOf(currentParty()).flatMap((member) => {
    const { actor, state } = member;
    return state === "gone" ? [] : { actor, seat: playerOf(member) ?? member.seat, state };
  });

export const setSeat = (actor: unknown, seat: unknown) => send({ type: "seat", actors: [actorOf(actor)], seat });

export const setAvailability = (actor: unknown, state: unknown) =>
  send({ type: "availability", actors: [actorOf(actor)], state });

/** R41: answers a roll that failed between fights. Nothing is sent if there is none. */
export async function answerLuck(type: "burnLuck" | "acceptDeath", named: unknown, payer: unknown): Promise<Reply> {
  const actor = actorOf(named);
  const isAsked = savedParty().actors.some((record) => record.actor === actor && record.wound?.failedRoll);
  if (isAsked && payer === undefined) return send({ type, actor });
  return notifyResult(refusal(isAsked ? "cannotShareLuck" : "noFailedRoll"));
}

/** Begins `into`, an encounter that is being prepared, or else a new one. */
export async function startFight(options: unknown, into?: Combat.Implementation): Promise<Reply> {
  const named = typeof options === "object" && options !== null && "foes" in options ? options.foes : [];
  const list: unknown = named instanceof Set ? [...named] : named;
  const foes: unknown = Array.isArray(list) ? list.map(uuidOf) : list;
  const tokens = Array.isArray(foes) ? foes.flatMap((uuid) => (typeof uuid === "string" && tokenFrom(uuid)) || []) : [];
  const also = [...tokens, ...(into?.combatants ?? [])]
    .flatMap(({ actor }) => (actor && system().kind(actor) === "group" ? partySystem().membersOf(actor) : []))
    .map((id) => `Actor.${id}`);
  const scene = (into?.scene ?? tokens[0]?.parent ?? canvas.scene ?? game.scenes.active)?.id ?? "none";
  const id = into?.id ?? foundry.utils.randomID();
  // A GM who dropped out may have left the fight begun, and only its first turn to start.
  const reply = into && fightOf(into) ? DONE : await send({ type: "startFight", combat: id, scene, foes, also });
  if (!reply.ok) return reply;
  const combat = game.combats.get(id);
  if (!combat) return notifyResult(refusal("noFight"));
  if (!combat.active) await combat.activate();
  if (!combat.started) await combat.startCombat();
  return reply;
}

/** The selected tokens are the foes. An encounter that is being prepared is used, rather than a second one made. */
export const startWithSelected = (combat: Combat.Implementation | null | undefined) =>
  startFight({ foes: canvas.tokens?.controlled ?? [] }, combat && !combat.started ? combat : undefined);
