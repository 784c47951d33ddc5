import { cardFlagOf } from "../chat/post";
import { readFight, type SavedFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import type { Character } from "../rules/tact/fight";
import { actorStateOf, findCharacter } from "../rules/tact/game";
import { button, type ViewContext } from "./buttons";
import { hostIn, onClick, sendCommandOf } from "./clicks";
import { canControl } from "./portraits";
import { owedRoll, question, surrender } from "./prompts";
import { viewContextOf } from "./view-context";
import { type Offer, renderedApps } from "./rendered-apps";
import { draw } from "./templates";

const { offers } = renderedApps;

/** The card has the odds as they were when it was posted. Every reader is shown the current ones instead. */
function liveRoll(viewContext: ViewContext, character: Character, place: HTMLElement) {
  const prompt = owedRoll(viewContext, character);
  if (!prompt) return false;
  place.parentElement?.querySelector(":scope > .tact-detail")?.remove();
  return { details: prompt.details, buttons: canControl(character) ? prompt.buttons : [] };
}

/** R31. The button goes once they are marked dead, or healed. */
function markDead(viewContext: ViewContext, character: Character) {
  const { dead, hp } = actorStateOf(viewContext, character);
  if (!game.user.isGM || dead || (hp ?? 0) > 0) return false;
  return { buttons: [button(viewContext, "markDead", "fa-skull", { type: "kill", character: character.id })] };
}

function offered(viewContext: ViewContext, character: Character, place: HTMLElement) {
  const { offer, amount } = place.dataset;
  if (offer === "rollOwed" && place.closest(".tact-door")) return liveRoll(viewContext, character, place);
  if (!canControl(character)) return false;
  if (offer === "reachedDoor") return question(viewContext, character);
  if (offer === "hitDropped") {
    const command = { type: "hit", character: character.id, amount: Number(amount), anyway: true } as const;
    return game.user.isGM && { buttons: [button(viewContext, "applyAnyway", "fa-burst", command)] };
  }
  if (offer === "foundDown") return markDead(viewContext, character);
  if (offer === "rollOwed") return owedRoll(viewContext, character);
  // The card has said it all already.
  const prompt = surrender(viewContext, character);
  return prompt && { buttons: prompt.buttons };
}

/** The fight and the decision that a card tells of. Undefined once either the card or the fight is no more. */
function cardSourceOf(place: HTMLElement, { message, content }: Offer) {
  const combat = game.combats.get(place.dataset.combat ?? "");
  const saved = combat && dataOf(readFight(combat));
  const flag = cardFlagOf(message);
  const isCurrent = message.content === content && game.messages.has(message.id ?? "");
  if (!combat || !saved || flag?.fight !== saved.id || flag.spent || !isCurrent) return undefined;
  return { combat, saved, revision: Number(flag.key.split(".")[1]) };
}

/** Each dropped hit is its own matter. Of any other kind, a character has one at a time. */
const matterOf = ({ combat, offer, character }: DOMStringMap) =>
  offer === "hitDropped" ? undefined : [combat, offer, character].join(" ");

/** A decision arrives a moment before its card does. */
const isRaisedBy = ({ pending }: SavedFight, { offer, character }: DOMStringMap) =>
  pending.events.some((event) => event.type === offer && "character" in event && event.character === character);

function retire(place: HTMLElement): void {
  place.replaceChildren();
  offers.delete(place);
}

/** Only the latest card on a matter has buttons. The rest are forgotten, so old cards cost nothing. */
export function drawOffers(): void {
  const cards = [...offers].flatMap(([place, offer]) => {
    const source = cardSourceOf(place, offer);
    if (!source) retire(place);
    return source ? { ...source, place, matter: matterOf(place.dataset) } : [];
  });
  const latest = new Map(cards.toSorted((a, b) => a.revision - b.revision).map((card) => [card.matter, card.revision]));
  const sights = new Map(
    [...new Set(cards.map(({ combat }) => combat))].map((combat) => [combat, viewContextOf(combat)]),
  );
  for (const { place, matter, revision, combat, saved } of cards) {
    const newest = isRaisedBy(saved, place.dataset) ? saved.revision : latest.get(matter);
    if (matter !== undefined && revision !== newest) retire(place);
    else drawOffer(place, sights.get(combat));
  }
}

function drawOffer(place: HTMLElement, viewContext: ViewContext | undefined): void {
  const character = viewContext && findCharacter(viewContext.fight, place.dataset.character);
  const context = character && offered(viewContext, character, place);
  if (context) draw(hostIn(place, "tact-offer", place.dataset.combat ?? ""), "offer", context);
  else place.replaceChildren();
}

export function registerOfferActions(): void {
  onClick("applyAnyway", async (combat, clicked) => {
    const place = clicked.closest<HTMLElement>("[data-offer]");
    const offer = place && offers.get(place);
    if (!offer) return;
    offers.delete(place);
    const { ok } = await sendCommandOf(combat, clicked);
    if (ok) await offer.message.update({ flags: { tact: { card: { spent: true } } } });
    offers.set(place, offer);
  });
}
