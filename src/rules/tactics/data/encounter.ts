import * as v from "valibot";
import { flag, hasUniqueIds, hostId, key, list, name, optionalList, orNull, version, whole, word } from "./fields";
import { PowerSchema } from "./power";
import { RoundsSchema } from "./preset";
import { StatusSchema } from "./status";
import { ACTIONS, ENEMY_TYPES, SIDES } from "./words";

export const MAX_PARTICIPANTS = 200;
export const MAX_ZONES = 100;
export const MAX_ROLLS = 30;
export const MAX_OFFERS = 200;

export const counter = whole(0, 1_000_000);
export const roundNumber = whole(0, 9999);
export const hostIds = list(hostId, MAX_PARTICIPANTS);
export const faces = list(whole(1, 6), 6);

const ZoneSchema = v.strictObject({
  id: hostId,
  name,
  neighbours: optionalList(hostId, MAX_ZONES),
  /** The Total it takes to Hustle in. */
  entry: orNull(whole(3, 30)),
});
export type Zone = v.InferOutput<typeof ZoneSchema>;
export const ZonesSchema = v.pipe(
  list(ZoneSchema, MAX_ZONES),
  v.check((zones) => hasUniqueIds(zones), "repeatedId"),
);

/** A status that expires. `origin` is the power or trait that gave it, and `batch` identifies that use of it. */
const RiderSchema = v.strictObject({
  id: counter,
  status: StatusSchema,
  source: v.nullable(hostId),
  origin: v.nullable(key),
  batch: counter,
  ends: v.variant("with", [
    v.strictObject({ with: v.literal("round"), round: counter }),
    v.strictObject({ with: v.picklist(["nextTurn", "thisTurn", "fight"]) }),
  ]),
});
export type Rider = v.InferOutput<typeof RiderSchema>;

const ParticipantSchema = v.strictObject({
  id: hostId,
  /** The turn belongs to the slot, and those who share one act together. Null on the bench. */
  slot: v.nullable(hostId),
  side: word(SIDES),
  /** For a participant whose sheet names no type, or who has no sheet. */
  enemyType: orNull(word(ENEMY_TYPES)),
  /** Out of the fight by the game system's own rules. */
  out: flag,
  zone: orNull(hostId),
  actions: counter,
  attacks: counter,
  freeActions: list(word(ACTIONS), 50),
  /** A power's id, once for each Use spent. */
  spentUses: list(key, 800),
  riders: list(RiderSchema, 100),
});
export type Participant = v.InferOutput<typeof ParticipantSchema>;

/** `unfinished` lists the slots that have another activation to come: Primes. */
const ActivationSchema = v.strictObject({
  round: roundNumber,
  side: word(SIDES),
  slots: hostIds,
  unfinished: hostIds,
  /** Previous Round interrupted it. It resumes when its round comes again. */
  interrupted: v.optional(v.boolean()),
});
export type Activation = v.InferOutput<typeof ActivationSchema>;

/** A power that has been paid for and rolled, but not yet applied. */
const PendingRollSchema = v.strictObject({
  id: counter,
  character: hostId,
  power: PowerSchema,
  targets: hostIds,
  zone: v.nullable(hostId),
  dice: faces,
  advantage: whole(-3, 3),
  escalation: whole(0, 6),
  /** The round of the roll, and whose turns had started. Riders count from here, however late the roll is applied. */
  rolledAt: v.optional(v.strictObject({ round: roundNumber, started: hostIds })),
});
export type PendingRoll = v.InferOutput<typeof PendingRollSchema>;

/** A Reaction that `character` may use now. Offers caused by the same event share a `trigger`. */
const OfferSchema = v.strictObject({
  id: counter,
  trigger: counter,
  character: hostId,
  power: key,
  subject: hostId,
  /** The zone that the subject was in when it triggered, in case they have moved since. */
  zone: v.nullable(hostId),
  cause: v.nullable(hostId),
});
export type Offer = v.InferOutput<typeof OfferSchema>;

/** The state that is discarded when the fight ends. Ours: Uses are counted here, so they refill after it. */
export const EncounterSchema = v.strictObject({
  version,
  rounds: v.optional(RoundsSchema, { type: "standard" }),
  escalates: v.optional(v.boolean(), true),
  /** The side that has no turns in round 1. */
  surprised: v.nullish(word(SIDES)),
  /** 0 until the fight begins. */
  round: v.optional(roundNumber, 0),
  furthestRound: v.optional(roundNumber, 0),
  /** Goes up whenever the turn moves, so that a stale click can be refused. */
  step: v.optional(counter, 0),
  lastId: v.optional(counter, 0),
  participants: optionalList(ParticipantSchema, MAX_PARTICIPANTS),
  activations: optionalList(ActivationSchema, 3000),
  /** Whether this round's last activation is still being played. */
  underWay: flag,
  /** Turns whose events have fired. Stepping back keeps them, so that no event fires twice. */
  turns: optionalList(
    v.strictObject({ round: roundNumber, slot: hostId, characters: hostIds, ended: v.boolean() }),
    3000,
  ),
  zones: v.optional(ZonesSchema, () => []),
  rolls: optionalList(PendingRollSchema, MAX_ROLLS),
  offers: optionalList(OfferSchema, MAX_OFFERS),
});
export type Encounter = v.InferOutput<typeof EncounterSchema>;

export const newEncounter = (
  options: Pick<v.InferInput<typeof EncounterSchema>, "rounds" | "escalates" | "zones"> = {},
): Encounter => v.parse(EncounterSchema, options);
