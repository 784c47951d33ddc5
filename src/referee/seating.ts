import * as v from "valibot";
import type { Sender } from "../rules/tact/commands";
import { Id, listOf } from "../rules/tact/limits";
import { isSeat } from "../combat/seats";
import { describe } from "../storage/reading";
import { runCommand, tactCommands } from "./run-command";
import { DONE, refusal, type Reply, type Request } from "../socket/messages";

const movers = { characters: listOf(Id), grant: v.boolean(), loan: v.boolean() };

/** The party board's commands for those in an encounter. They become `seat` and `deal` once their seats are known to be real users. */
const SeatingCommand = v.variant("type", [
  v.strictObject({ type: v.literal("move"), ...movers, seat: Id, before: v.optional(Id) }),
  v.strictObject({ type: v.literal("deal"), ...movers, seats: listOf(Id) }),
]);

export type SeatingCommand = v.InferOutput<typeof SeatingCommand>;

export async function handleSeatingRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(SeatingCommand, request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  if (!by.isGM) return refusal("gmOnly");
  const command = parsed.output;
  const seats = command.type === "deal" ? command.seats : [command.seat];
  if (seats.length === 0) return refusal("nobodyToDealTo");
  if (!seats.every(isSeat)) return refusal("noSuchSeat");
  const forFight = { ...request, command: command.type === "move" ? { ...command, type: "seat" } : command };
  const [reply = DONE] = await runCommand(tactCommands, [{ request: forFight, by }]);
  return reply;
}
