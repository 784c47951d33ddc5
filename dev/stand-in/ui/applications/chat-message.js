import { parseHTML } from "./dom.js";
import { renderTemplate } from "./templates.js";

const HIDDEN_ROLL = '<div class="dice-roll"><div class="dice-formula">???</div><div class="dice-total">?</div></div>';

/** Content with markup of its own stands for the rolls; anything else gives way to them. */
async function contentOf(message) {
  if (!message.isContentVisible) return HIDDEN_ROLL;
  if (!message.rolls.length || parseHTML(message.content).children.length) return message.content;
  return (await Promise.all(message.rolls.map((roll) => roll.render()))).join("");
}

/** `ChatMessage#renderHTML`. Content and flavor are HTML, so whoever writes them must escape users' text. */
export async function renderHTML({ canDelete = game.user.isGM } = {}) {
  const { isContentVisible: isShown, whisper, blind, style } = this;
  const flavor = isShown ? this.flavor : "Rolled in private";
  const context = {
    message: { ...this.toObject(), content: await contentOf(this), flavor },
    user: game.user,
    author: this.author,
    alias: isShown ? this.alias : this.author?.name,
    canDelete,
    isWhisper: whisper.length > 0,
    whisperTo: whisper
      .map((id) => game.users.get(id)?.name)
      .filter(Boolean)
      .join(", "),
    cssClass: [whisper.length && "whisper", blind && "blind", style === CONST.CHAT_MESSAGE_STYLES.EMOTE && "emote"]
      .filter(Boolean)
      .join(" "),
    time: new Date(this.timestamp ?? Date.now()).toLocaleTimeString([], { timeStyle: "short" }),
  };
  const element = parseHTML(await renderTemplate("stand-in/ui/templates/chat-message.hbs", context)).firstElementChild;
  Hooks.callAll("renderChatMessageHTML", this, element, context);
  return element;
}
