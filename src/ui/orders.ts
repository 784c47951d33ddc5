import { say } from "../host/words";
import { LIMITS } from "../rules/tact/limits";
import type { Orders } from "../rules/tact/table";

export const MOST_HP = LIMITS.damage;

export const ordersText = (orders: Orders) =>
  say(`orders.summary.${orders.kind}`, "hp" in orders ? { hp: orders.hp } : {});

export function choiceOf(orders: Orders | null): "ask" | "atZero" | "atOrUnder" | "stand" {
  if (orders?.kind === "tapOut") return orders.hp === 0 ? "atZero" : "atOrUnder";
  return orders?.kind ?? "ask";
}

/** The orders that a form's choice and its number stand for. Undefined if the number is needed and is no HP. */
export function ordersFrom(choice: string, hp: number): Orders | null | undefined {
  if (choice === "ask") return null;
  if (choice === "stand") return { kind: "stand" };
  if (choice === "atZero") return { kind: "tapOut", hp: 0 };
  return Number.isInteger(hp) && hp >= 0 && hp <= MOST_HP ? { kind: "tapOut", hp } : undefined;
}
