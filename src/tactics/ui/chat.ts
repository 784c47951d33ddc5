import { hostIn } from "../../ui/clicks";
import { redraw } from "../../ui/redraw";
import { keyOfCard } from "../../chat/tactics/post";
import { actorOf } from "../characters";
import { stateOf } from "../state";
import { localize } from "../i18n";
import { commandButton } from "./buttons";
import { offersFor } from "./offers";
import { draw } from "./templates";

const PLACES = "[data-tactics-roll]";

/** Places on cards where a roll may still be waiting. */
const places = new Set<HTMLElement>();

function drawCard(place: HTMLElement): void {
  const combat = game.combats.get(place.dataset.combat ?? "");
  const state = combat && stateOf(combat);
  const waiting = state?.encounter.rolls.find(({ id }) => String(id) === place.dataset.tacticsRoll);
  if (!combat || !state || !waiting) {
    place.replaceChildren();
    return void places.delete(place);
  }
  const [viewContext, roll] = [{ combat, state }, waiting.id];
  const buttons = [
    commandButton(viewContext, "fa-burst", localize("Button.apply"), { type: "applyRoll", roll }),
    commandButton(viewContext, "fa-xmark", localize("Button.dismiss"), { type: "dismissRoll", roll }),
  ];
  const offers = offersFor(viewContext, ({ trigger }) => trigger === roll);
  const mayReact = state.encounter.offers.some(({ trigger }) => trigger === roll) && offers.length === 0;
  draw(hostIn(place, "tactics-offer", ""), "buttons", {
    offers,
    note: mayReact && localize("Card.mayReact"),
    buttons: actorOf(waiting.character)?.isOwner ? buttons : [],
  });
}

export const drawCards = () => places.forEach(drawCard);

export function watchCards(): void {
  const note = (message: ChatMessage.Implementation | undefined, element: Element) => {
    if (message && keyOfCard(message))
      for (const place of element.querySelectorAll<HTMLElement>(PLACES)) places.add(place);
  };
  Hooks.on("renderChatMessageHTML", (message, element) => {
    note(message, element);
    if (places.size > 0) redraw();
  });
  // The log may have been drawn before Tactics was loaded.
  for (const element of document.querySelectorAll<HTMLElement>("[data-message-id]")) {
    note(game.messages.get(element.dataset.messageId ?? ""), element);
  }
}
