import * as v from "valibot";
import { counter, faces, hostIds, MAX_PARTICIPANTS, roundNumber, ZonesSchema } from "./encounter";
import { hostId, key, list, whole } from "./fields";
import { RoundsSchema } from "./preset";
import { StatusSchema } from "./status";
import { DURATIONS, ENEMY_TYPES, SIDES } from "./words";

const command = <const Type extends string, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...entries });

const character = hostId;
const enemyType = v.optional(v.nullable(v.picklist(ENEMY_TYPES)));
const zone = v.optional(hostId);

/** As many d6 as `check` asks for. */
const dice = v.optional(faces);

/** Situational Advantage that the GM grants. Negative for Disadvantage. */
const advantage = v.optional(whole(-3, 3));

/** The encounter's `step` as the sender saw it. */
const step = v.optional(counter);

const occupants = list(v.strictObject({ id: hostId, side: v.picklist(SIDES), enemyType, zone }), MAX_PARTICIPANTS);

export const CommandSchema = v.variant("type", [
  command("configure", { rounds: v.optional(RoundsSchema), escalates: v.optional(v.boolean()) }),
  command("surprise", { side: v.nullable(v.picklist(SIDES)) }),
  command("setZones", { zones: ZonesSchema }),
  /** Makes these the slot's only occupants and benches the rest. A null slot adds them to the bench. */
  command("seat", { slot: v.nullable(hostId), occupants }),
  command("leave", { character }),
  command("mark", { character, enemyType, out: v.optional(v.boolean()) }),
  /** Puts a character in a zone with no action, roll or trigger. */
  command("place", { character, zone: v.nullable(hostId) }),

  command("takeTurn", { characters: hostIds, step }),
  command("endTurn", { step }),
  command("previousTurn", { step }),
  /** Also begins the fight. */
  command("nextRound", { step }),
  command("previousRound", { step }),
  /** Under standard initiative Foundry keeps the turn order. This reports its current round and turn. */
  command("follow", { round: roundNumber, slot: v.nullable(hostId), back: v.optional(v.boolean()) }),

  command("hustle", { character, zone, advantage, dice }),
  command("usePower", {
    character,
    power: key,
    targets: v.optional(hostIds),
    zone,
    offer: v.optional(counter),
    advantage,
    dice,
  }),
  /** Recover or Recharge, by what the refill restores. `powers` says whose Uses come back first. */
  command("refill", { character, refill: key, powers: v.optional(list(key, 40)), advantage, dice }),
  command("interact", { character, roll: v.optional(v.boolean()), advantage, dice }),
  command("revive", { character, target: hostId, advantage, dice }),
  /** Only spends the actions for TACT's Switch-Out. `seat` makes the swap. */
  command("switchOut", { character }),

  command("applyRoll", { roll: counter }),
  command("dismissRoll", { roll: counter }),
  command("declineOffer", { offer: counter }),

  command("harm", { character, amount: whole(0, 999) }),
  command("restore", { character, restores: key, amount: whole(0, 999) }),
  command("stock", { character, resource: key, value: whole(0, 999) }),
  command("addStatus", { character, status: StatusSchema, until: v.picklist(DURATIONS) }),
  command("removeStatus", { character, rider: counter }),
]);
export type Command = v.InferInput<typeof CommandSchema>;
export type ReadCommand = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends ReadCommand["type"]> = Extract<ReadCommand, { type: Type }>;
