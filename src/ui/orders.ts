import { findToken } from "../combat/lookup";
import { claimsOn } from "../combat/claims";
import { memories } from "../storage/seating";
import { localize } from "../compat/i18n";
import { LIMITS } from "../rules/tact/limits";
import { seatFor } from "../rules/tact/claims";
import type { Orders } from "../rules/tact/snapshot";

export const MOST_HP = LIMITS.damage;

/** The seat that a character has in a fight, or would have (R1). Only that player and the GM see their orders. */
export function seatOf(token: TokenDocument.Implementation): string | undefined {
  const { actor, uuid } = token;
  if (!actor) return undefined;
  return findToken(uuid)?.character.seat ?? seatFor(claimsOn(token, actor, memories().get(actor.uuid)));
}

export const ordersText = (orders: Orders) =>
  localize(`orders.summary.${choiceOf(orders)}`, "hp" in orders ? { hp: orders.hp } : {});

export function choiceOf(orders: Orders | null): "ask" | "atZero" | "atOrUnder" | "stand" {
  if (orders?.kind === "tapOut") return orders.hp === 0 ? "atZero" : "atOrUnder";
  return orders?.kind ?? "ask";
}

/** Converts the form's values to orders. Undefined if the choice needs a number and that is not valid. */
export function ordersFrom(choice: string, hp: number): Orders | null | undefined {
  if (choice === "ask") return null;
  if (choice === "stand") return { kind: "stand" };
  if (choice === "atZero") return { kind: "tapOut", hp: 0 };
  return Number.isInteger(hp) && hp >= 0 && hp <= MOST_HP ? { kind: "tapOut", hp } : undefined;
}
