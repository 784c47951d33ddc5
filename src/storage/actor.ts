import * as v from "valibot";
import { ours } from "../compat/documents";
import { deletion } from "../compat/versions";
import { Count, Damage, Finite, Id } from "../rules/tact/limits";
import type { LuckOrder, Orders } from "../rules/tact/snapshot";
import { dataOf, FORMAT, readOrThrow, read, versioned } from "./reading";

const StoredOrders = v.variant("kind", [
  versioned({ kind: v.literal("tapOut"), hp: Count }),
  versioned({ kind: v.literal("stand") }),
]);

export const ordersOf = (actor: Actor.Implementation): Orders | null =>
  dataOf(read(StoredOrders, actor.getFlag("tact", "orders"))) ?? null;

/** Null removes the standing orders. Unreadable orders are left as they are. */
export async function saveOrders(actor: Actor.Implementation, orders: Orders | null): Promise<void> {
  readOrThrow(read(StoredOrders, actor.getFlag("tact", "orders")));
  const stored = orders && v.parse(StoredOrders, { format: FORMAT, ...orders });
  await actor.update(stored ? { flags: { tact: { orders: stored } } } : deletion("flags.tact", "orders"), ours());
}

const StoredLuckOrder = versioned({ order: v.nullable(v.picklist(["burn", "keep"])) });

const readLuckOrder = (actor: Actor.Implementation) => read(StoredLuckOrder, actor.getFlag("tact", "luckOrder"));

export const luckOrderOf = (actor: Actor.Implementation) => dataOf(readLuckOrder(actor))?.order ?? undefined;

export async function saveLuckOrder(actor: Actor.Implementation, order: LuckOrder | null): Promise<void> {
  readOrThrow(readLuckOrder(actor));
  await actor.update({ flags: { tact: { luckOrder: { format: FORMAT, order } } } }, ours());
}

const StoredPartner = versioned({ actor: v.nullable(Id) });

const readPartner = (actor: Actor.Implementation) => read(StoredPartner, actor.getFlag("tact", "alongside"));

/** R38: the UUID of the actor that this one acts alongside. */
export const partnerOf = (actor: Actor.Implementation) => dataOf(readPartner(actor))?.actor ?? undefined;

export async function savePartner(actor: Actor.Implementation, partner: string | null): Promise<void> {
  readOrThrow(readPartner(actor));
  await actor.update({ flags: { tact: { alongside: { format: FORMAT, actor: partner } } } }, ours());
}

/** A hit dealt while no GM was online. Its id is that of the request that carried it. */
const LateHit = versioned({
  character: Id,
  combat: Id,
  amount: Damage,
  heals: v.optional(v.boolean()),
  /** It stops at 0 HP, even if the fight has ended by the time that it is settled. */
  door: v.optional(v.boolean()),
  at: Finite,
});

type LateHit = v.InferOutput<typeof LateHit>;

export function lateHitsOf(actor: Actor.Implementation): (LateHit & { id: string })[] {
  const stored = actor.getFlag("tact", "lateHits");
  if (typeof stored !== "object" || stored === null) return [];
  const hits = Object.entries(stored).flatMap(([id, hit]) => {
    const data = dataOf(read(LateHit, hit));
    return data ? { ...data, id } : [];
  });
  return hits.sort((a, b) => a.at - b.at);
}

export async function recordLateHit(actor: Actor.Implementation, id: string, hit: Omit<LateHit, "format" | "at">) {
  await actor.update({ flags: { tact: { lateHits: { [id]: { format: FORMAT, at: Date.now(), ...hit } } } } }, ours());
}

export const withoutLateHit = (id: string) => deletion("flags.tact.lateHits", id);

export async function forgetLateHit(actor: Actor.Implementation, id: string): Promise<void> {
  await actor.update(withoutLateHit(id), ours());
}
