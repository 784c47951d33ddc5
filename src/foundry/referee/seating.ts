import * as v from "valibot";
import { tokenFrom } from "../../host/documents";
import type { Command, Sender } from "../../rules/tact/commands";
import { deal, placedBefore } from "../../rules/tact/dealing";
import { findCharacter } from "../../rules/tact/game";
import { Id, listOf } from "../../rules/tact/limits";
import { isPlayerSeat, rosterOf } from "../../rules/tact/standing";
import { grantOwnership } from "../loans";
import { isSeat } from "../seats";
import { fightOf, readFight } from "../storage/fight";
import { describe, mustRead } from "../storage/reading";
import { previewOf } from "../preview";
import { handleFightRequest } from "./fight";
import { DONE, refusal, type Reply, type Request } from "./messages";

const movers = { characters: listOf(Id), grant: v.boolean(), loan: v.boolean() };

/** Each comes down to the fight's own `seat` and `reorder`, with ownership to match if `grant` is set. */
const SeatingCommand = v.variant("type", [
  v.strictObject({ type: v.literal("move"), ...movers, seat: Id, before: v.optional(Id) }),
  v.strictObject({ type: v.literal("deal"), ...movers, seats: listOf(Id) }),
]);

export type SeatingCommand = v.InferOutput<typeof SeatingCommand>;

export async function handleSeatingRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(SeatingCommand, request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  if (!by.isGM) return refusal("gmOnly");
  const combat = game.combats.get(request.combat);
  const current = () => combat && (fightOf(combat) ?? previewOf(combat)?.fight);
  if (combat) mustRead(readFight(combat));
  const fight = current();
  if (!fight) return refusal("noFight");

  const command = parsed.output;
  const { characters, grant, loan } = command;
  const seats = command.type === "deal" ? command.seats : [command.seat];
  if (seats.length === 0) return refusal("nobodyToDealTo");
  if (!seats.every(isSeat)) return refusal("noSuchSeat");
  if (!characters.every((id) => findCharacter(fight, id))) return refusal("notInFight");

  const play = (part: string, each: Command) =>
    handleFightRequest({ ...request, id: `${request.id}_${part}`, command: each }, by);
  const hands = command.type === "deal" ? deal(fight, characters, seats) : [{ seat: command.seat, characters }];
  for (const hand of hands) {
    const reply = await play(hand.seat, { type: "seat", ...hand, loan });
    if (!reply.ok) return reply;
    if (grant && isPlayerSeat(hand.seat)) await grantAll(hand.characters, hand.seat, loan);
  }
  if (command.type === "deal") return DONE;

  const roster = rosterOf(current() ?? fight, command.seat).map(({ id }) => id);
  const order = command.before === undefined ? roster : placedBefore(roster, characters, command.before);
  return order.join() === roster.join() ? DONE : play("order", { type: "reorder", seat: command.seat, order });
}

async function grantAll(characters: readonly string[], seat: string, loan: boolean): Promise<void> {
  const user = game.users.get(seat);
  for (const id of characters) {
    const actor = tokenFrom(id)?.actor;
    if (user && actor) await grantOwnership(actor, user, { loan });
  }
}
