import * as v from "valibot";
import { NO_PARTY, Party } from "../rules/party/party";
import { Write } from "../rules/party/writes";
import { FightEvent } from "../rules/tact/events";
import { Id } from "../rules/tact/limits";
import { dataOf, FORMAT, read, versioned } from "./reading";

/** A decision's writes and cards. `id` is on every receipt and card that it leaves. */
const Pending = v.object({ id: Id, writes: v.array(Write), events: v.array(FightEvent), rolls: v.array(v.string()) });

/** The whole of the `seating` setting. A fight reads only its seats, through `seating.ts`. */
const SavedParty = versioned({
  ...Party.entries,
  /** The ids of the latest requests, so that a resend is dropped. */
  handled: v.optional(v.array(Id), () => []),
  pending: v.optional(Pending),
});

export type PartyPending = v.InferOutput<typeof Pending>;
export type SavedParty = v.InferOutput<typeof SavedParty>;

export const NOTHING_SAVED: SavedParty = { format: FORMAT, ...NO_PARTY, handled: [] };

export const readParty = () => read(SavedParty, game.settings.get("tact", "seating"));

export const savedParty = () => dataOf(readParty()) ?? NOTHING_SAVED;

export async function saveParty(party: SavedParty): Promise<void> {
  await game.settings.set("tact", "seating", party);
}
