import type { Character } from "./fight";
import { actorStateOf, type Game, type View } from "./game";
import { requestLeave } from "./leave-request";
import { isActive, isAtDoor, isFinal, isPlayerSeat } from "./standing";
import type { Orders } from "./snapshot";

const keyOf = (orders: Orders | null) => (orders?.kind === "tapOut" ? `tapOut ${orders.hp}` : orders?.kind);

/** The player's standing order, or null while `ignoreOrders` has suspended it. */
export function ordersOf(view: View, character: Character): Orders | null {
  const { orders } = actorStateOf(view, character);
  return keyOf(orders) === character.ignoredOrder ? null : orders;
}

/** The order that would act now, if any. An order cannot tap out a final character (T8). */
function orderDue(view: View, character: Character): Orders["kind"] | undefined {
  const orders = ordersOf(view, character);
  if (!orders || !isPlayerSeat(character.seat) || !isActive(view.fight, character)) return undefined;
  if (character.waiting?.move === "tapOut" || isFinal(view, character)) return undefined;
  if (orders.kind === "stand") return character.atDoor === "deciding" ? "stand" : undefined;
  return (actorStateOf(view, character).hp ?? Infinity) <= orders.hp ? "tapOut" : undefined;
}

export function obeyOrders(game: Game, character: Character): void {
  const order = orderDue(game, character);
  if (!order) return;
  game.events.push({ type: "orderObeyed", character: character.id, order });
  if (order === "stand") character.atDoor = "standing";
  else requestLeave(game, character, { move: "tapOut", replacement: null, needsNoSpare: false });
}

/** Suspends an order that would reverse the choice just made. It resumes at the next hit, or when it is changed. */
export function ignoreOrders(view: View, character: Character): void {
  if (isAtDoor(view, character) && orderDue(view, character)) {
    character.ignoredOrder = keyOf(actorStateOf(view, character).orders);
  }
}

export function resumeOrders(character: Character): void {
  if (character.ignoredOrder !== undefined) character.ignoredOrder = undefined;
}

export function resumeChangedOrders(view: View, character: Character): void {
  if (keyOf(actorStateOf(view, character).orders) !== character.ignoredOrder) resumeOrders(character);
}
