import { oddsText } from "../../chat/compose";
import { localize } from "../../compat/i18n";
import { sendToParty } from "../../party/send";
import { tend } from "../../party/tending";
import { worldOf } from "../../party/world";
import { findMember, playerOf } from "../../rules/party/members";
import { savedParty } from "../../storage/party";
import { system } from "../../systems";
import { actionButton, type Prompt } from "../buttons";
import { characterAt, hostIn, onClick } from "../clicks";
import { onRedraw, redraw } from "../redraw";
import { draw } from "../templates";
import { luckPrompt } from "./luck";

// R36: the buttons on a card of Death's Door between fights, which names no encounter.

function promptFor({ offer, character = "" }: DOMStringMap): Partial<Prompt> | undefined {
  const party = savedParty();
  const world = worldOf(party, [character]);
  const member = findMember({ party, world }, character);
  if (member && offer === "failedRoll") return luckPrompt(world, member);
  if (!member?.sheet || member.sheet.fighting || member.record.wound?.failedRoll) return undefined;
  const { isGM, id } = game.user;
  if (offer === "rollOwed") {
    if (!member.record.wound?.owedRolls || !(isGM || playerOf(member) === id)) return undefined;
    return {
      buttons: [actionButton("roll", "fa-dice-d20"), ...(isGM ? [actionButton("dismissRoll", "fa-xmark")] : [])],
    };
  }
  if (offer !== "reachedDoor" || !member.sheet.bleeding) return undefined;
  const label = localize("aftermath.tend");
  return {
    kind: "standing",
    icon: "fa-droplet",
    text: localize("bleeding"),
    details: [localize("party.door.price", { scoreName: system().scoreName() }), oddsText(member.sheet.score ?? 0)],
    buttons: isGM ? [{ name: "tend", icon: "fa-bandage", label, hint: label, refused: false }] : [],
  };
}

function drawButtons(): void {
  const latest = new Map<string, HTMLElement>();
  const placeholders = [...document.querySelectorAll<HTMLElement>('.tact-card [data-offer][data-combat=""]')];
  const keyOf = ({ dataset }: HTMLElement) => [dataset.offer, dataset.character].join(" ");
  const messageOf = (element: HTMLElement | undefined) =>
    element?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  for (const placeholder of placeholders) latest.set(keyOf(placeholder), placeholder);
  for (const placeholder of placeholders) {
    const isLatest = messageOf(placeholder) === messageOf(latest.get(keyOf(placeholder)));
    const prompt = isLatest ? promptFor(placeholder.dataset) : undefined;
    // Beside the placeholder, since a fight's drawing empties it.
    const next = placeholder.nextElementSibling;
    const slot = next?.matches("[data-party-offer]") ? next : undefined;
    if (!prompt) {
      slot?.remove();
      continue;
    }
    const holder =
      slot ?? placeholder.insertAdjacentElement("afterend", placeholder.ownerDocument.createElement("div"));
    holder?.setAttribute("data-party-offer", "");
    holder?.setAttribute("data-character", placeholder.dataset.character ?? "");
    const buttons = prompt.buttons?.map((button) => ({ ...button, name: `party-${button.name}` }));
    if (holder) draw(hostIn(holder, "tact-offer", ""), "offer", { ...prompt, buttons });
  }
}

export function drawCardButtons(): void {
  for (const type of ["roll", "dismissRoll", "burnLuck", "acceptDeath"] as const) {
    onClick(`party-${type}`, (_, button) => sendToParty({ type, actor: characterAt(button) }), { guarded: true });
  }
  onClick("party-tend", (_, button) => tend(characterAt(button)), { guarded: true });
  onRedraw(drawButtons);
  // A card is put in the page after its hook.
  Hooks.on("renderChatMessageHTML", (message) => {
    if (message.getFlag("tact", "card")) setTimeout(redraw);
  });
  for (const hook of ["updateSetting", "createActiveEffect", "deleteActiveEffect", "renderChatLog"] as const) {
    Hooks.on(hook, redraw);
  }
  redraw();
}
