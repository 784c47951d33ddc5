import { cardFlagOf } from "../chat/post";
import { readFight, type SavedFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import type { Character } from "../rules/tact/fight";
import { actorStateOf, findCharacter } from "../rules/tact/game";
import { button, type ViewContext } from "./buttons";
import { hostIn, onClick, sendCommandOf } from "./clicks";
import { luckQuestion } from "./luck";
import { moraleOffer } from "./morale";
import { canControl } from "./portraits";
import { owedRoll, question, surrender } from "./prompts";
import { viewContextOf } from "./view-context";
import { type Offer, renderedApps } from "./rendered-apps";
import { draw } from "./templates";

const { offers } = renderedApps;

/** Replaces the odds that were stored on the card with the current odds. */
function liveRoll(viewContext: ViewContext, character: Character, placeholder: HTMLElement) {
  const prompt = owedRoll(viewContext, character);
  if (!prompt || character.failedRoll) return false;
  placeholder.parentElement?.querySelector(":scope > .tact-detail")?.remove();
  return { details: prompt.details, buttons: canControl(character) ? prompt.buttons : [] };
}

/** R31: the Mark dead button, shown until they are marked dead or healed. */
function markDead(viewContext: ViewContext, character: Character) {
  const { dead, hp } = actorStateOf(viewContext, character);
  if (!game.user.isGM || dead || (hp ?? 0) > 0) return false;
  return { buttons: [button(viewContext, "markDead", "fa-skull", { type: "kill", character: character.id })] };
}

function offerContext(viewContext: ViewContext, character: Character, placeholder: HTMLElement) {
  const { offer, amount } = placeholder.dataset;
  if (offer === "rollOwed" && placeholder.closest(".tact-door")) return liveRoll(viewContext, character, placeholder);
  if (offer === "failedRoll") return luckQuestion(viewContext, character);
  if (!canControl(character)) return false;
  if (offer === "reachedDoor") return question(viewContext, character);
  if (offer === "hitDropped") {
    const command = { type: "hit", character: character.id, amount: Number(amount), anyway: true } as const;
    return game.user.isGM && { buttons: [button(viewContext, "applyAnyway", "fa-burst", command)] };
  }
  if (offer === "foundDown") return markDead(viewContext, character);
  if (offer === "rollOwed") return owedRoll(viewContext, character);
  // Only the buttons: the card already has the text.
  const prompt = surrender(viewContext, character);
  return prompt && { buttons: prompt.buttons };
}

/** The fight and revision that a card belongs to. Undefined if the card or the fight has been deleted or replaced. */
function cardSourceOf(placeholder: HTMLElement, { message, content }: Offer) {
  const combat = game.combats.get(placeholder.dataset.combat ?? "");
  const saved = combat && dataOf(readFight(combat));
  const flag = cardFlagOf(message);
  const isCurrent = message.content === content && game.messages.has(message.id ?? "");
  if (!combat || !saved || flag?.fight !== saved.id || flag.spent || !isCurrent) return undefined;
  return { combat, saved, revision: Number(flag.key.split(".")[1]) };
}

/** A key shared by cards that supersede each other. Dropped hits have none, since each keeps its own button. */
const promptKeyOf = ({ combat, offer, character }: DOMStringMap) =>
  offer === "hitDropped" ? undefined : [combat, offer, character].join(" ");

/** Whether the latest decision raised this prompt again. Its card arrives a moment later, and supersedes this one. */
const isRaisedBy = ({ pending }: SavedFight, { offer, character }: DOMStringMap) =>
  pending.events.some((event) => event.type === offer && "character" in event && event.character === character);

function removeButtons(placeholder: HTMLElement): void {
  placeholder.replaceChildren();
  offers.delete(placeholder);
}

/**
 * Draws the buttons on chat cards.
 * Superseded cards lose theirs and are no longer tracked, so old cards cost nothing.
 */
export function drawOffers(): void {
  const cards = [...offers].flatMap(([placeholder, offer]) => {
    const source = cardSourceOf(placeholder, offer);
    if (!source) removeButtons(placeholder);
    return source ? { ...source, placeholder, promptKey: promptKeyOf(placeholder.dataset) } : [];
  });
  const latest = new Map(
    cards.toSorted((a, b) => a.revision - b.revision).map((card) => [card.promptKey, card.revision]),
  );
  const viewContexts = new Map(
    [...new Set(cards.map(({ combat }) => combat))].map((combat) => [combat, viewContextOf(combat)]),
  );
  for (const { placeholder, promptKey, revision, combat, saved } of cards) {
    const newest = isRaisedBy(saved, placeholder.dataset) ? saved.revision : latest.get(promptKey);
    if (promptKey !== undefined && revision !== newest) removeButtons(placeholder);
    else drawOffer(placeholder, viewContexts.get(combat));
  }
}

function drawOffer(placeholder: HTMLElement, viewContext: ViewContext | undefined): void {
  const character = viewContext && findCharacter(viewContext.fight, placeholder.dataset.character);
  const isMorale = viewContext && placeholder.dataset.offer === "morale";
  const context = isMorale ? moraleOffer(viewContext) : character && offerContext(viewContext, character, placeholder);
  if (context) draw(hostIn(placeholder, "tact-offer", placeholder.dataset.combat ?? ""), "offer", context);
  else placeholder.replaceChildren();
}

export function registerOfferActions(): void {
  onClick("applyAnyway", async (combat, clicked) => {
    const placeholder = clicked.closest<HTMLElement>("[data-offer]");
    const offer = placeholder && offers.get(placeholder);
    if (!offer) return;
    offers.delete(placeholder);
    const { ok } = await sendCommandOf(combat, clicked);
    if (ok) await offer.message.update({ flags: { tact: { card: { spent: true } } } });
    offers.set(placeholder, offer);
  });
}
