import { isCurrent } from "./release.js";

/** Posts a card in the user's chosen mode. */
export function postCard(actor, data) {
  const card = { speaker: ChatMessage.getSpeaker({ actor }), ...data };
  if (isCurrent()) ChatMessage.applyMode(card, game.settings.get("core", "messageMode"));
  else ChatMessage.applyRollMode(card, game.settings.get("core", "rollMode"));
  return CONFIG.ChatMessage.documentClass.create(card);
}

/** The amount is read off the card, so `applyDamage` gets a string. It goes to selected tokens, not targeted ones. */
async function applyCard(card, multiplier) {
  const isAttack = game.messages.get(card.dataset.messageId)?.getFlag("dcc", "isToHit");
  const total = isAttack ? undefined : card.querySelector(".dice-total")?.textContent;
  const amount = card.querySelector(".damage-applyable")?.dataset.damage ?? total;
  if (!amount) return ui.notifications.warn(game.i18n.localize("DCC.NoDamageOnCard"));
  await Promise.all(canvas.tokens.controlled.map(({ actor }) => actor.applyDamage(amount, multiplier)));
}

function menuEntry(label, icon, multiplier) {
  const visible = (card) =>
    canvas.tokens.controlled.length > 0 && Boolean(card.querySelector(".damage-applyable, .dice-total"));
  return isCurrent()
    ? { label, icon, visible, onClick: (_event, card) => applyCard(card, multiplier) }
    : {
        name: label,
        icon: `<i class="${icon}"></i>`,
        condition: visible,
        callback: (card) => applyCard(card, multiplier),
      };
}

export function addChatMenu(_app, entries) {
  entries.push(
    menuEntry("DCC.ChatContextDamage", "fa-solid fa-heart-crack", 1),
    menuEntry("DCC.ChatContextHealing", "fa-solid fa-heart", -1),
  );
}
