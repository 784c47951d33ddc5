import { cardFlagOf } from "../foundry/cards/post";
import type { Character } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { button, type Sight } from "./buttons";
import { hostIn, onClick, sendCommandOf } from "./clicks";
import { commands } from "./portraits";
import { owedRoll, question, surrender } from "./prompts";
import { onRedraw } from "./redraw";
import { sightOf } from "./sight";
import { draw } from "./templates";

/** Places on cards where a button may still be wanted. One that has had its use is dropped, so old cards cost nothing. */
const offers = new Map<HTMLElement, ChatMessage.Implementation>();

function offered(sight: Sight, character: Character, { offer, amount }: DOMStringMap) {
  if (offer === "roll") {
    const prompt = owedRoll(sight, character);
    return prompt && { buttons: prompt.buttons };
  }
  if (offer === "reachedDoor") return question(sight, character);
  if (offer === "surrenderOffered") {
    const prompt = surrender(sight, character);
    return prompt && { buttons: prompt.buttons };
  }
  const command = { type: "hit", character: character.id, amount: Number(amount), anyway: true } as const;
  return game.user.isGM && { buttons: [button(sight, "applyAnyway", "fa-burst", command)] };
}

function drawOffer(place: HTMLElement, message: ChatMessage.Implementation, sight: Sight | undefined): void {
  const character = sight?.begun ? findCharacter(sight.fight, place.dataset.character) : undefined;
  const usable = sight && character && commands(character) && !cardFlagOf(message)?.spent;
  const context = usable && offered(sight, character, place.dataset);
  if (context) draw(hostIn(place, "tact-offer", place.dataset.combat ?? ""), "offer", context);
  else {
    place.replaceChildren();
    offers.delete(place);
  }
}

function drawOffers(places: Iterable<[HTMLElement, ChatMessage.Implementation]>): void {
  const sights = new Map<string, Sight | undefined>();
  for (const [place, message] of places) {
    const id = place.dataset.combat ?? "";
    const combat = game.combats.get(id);
    if (!sights.has(id)) sights.set(id, combat && sightOf(combat));
    drawOffer(place, message, sights.get(id));
  }
}

export function extendChat(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    // Anyone can post a message that looks like ours.
    if (!cardFlagOf(message) || !message.author?.isGM) return;
    const places = [...element.querySelectorAll<HTMLElement>("[data-offer]")];
    for (const place of places) offers.set(place, message);
    drawOffers(places.map((place) => [place, message]));
  });
  onRedraw(() => drawOffers(offers));
  onClick("applyAnyway", async (combat, clicked) => {
    const place = clicked.closest<HTMLElement>("[data-offer]");
    const message = place && offers.get(place);
    if (!message) return;
    offers.delete(place);
    if ((await sendCommandOf(combat, clicked)).ok) await message.update({ flags: { tact: { card: { spent: true } } } });
    else offers.set(place, message);
  });
}
