import { menuEntry } from "./context-menu.js";
import { hasLayout } from "./dom.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { AbstractSidebarTab } from "./sidebar.js";

const messageAt = (element) => game.messages.get(element.closest("[data-message-id]").dataset.messageId);

export class ChatLog extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "chat";
  static DEFAULT_OPTIONS = {
    window: { title: "Chat" },
    actions: {
      deleteMessage: (event, target) => messageAt(target).delete(),
      expandRoll: (event, target) => target.classList.toggle("expanded"),
    },
  };
  static PARTS = { log: { template: "stand-in/ui/templates/chat-log.hbs", root: true } };

  #queue = Promise.resolve();

  /** The log is drawn once, and then changes one message at a time. */
  _canRender({ isFirstRender }) {
    return isFirstRender;
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
    });
    this.element.querySelector(".chat-form").addEventListener("submit", (event) => this.#onSend(event));
    await Promise.all(game.messages.map((message) => this.postOne(message)));
  }

  _getEntryContextOptions() {
    const visible = (row) => messageAt(row).isOwner;
    return [
      menuEntry({ label: "Delete", glyph: "fa-solid fa-trash", visible, onClick: (row) => messageAt(row).delete() }),
    ];
  }

  async #onSend(event) {
    event.preventDefault();
    const input = event.target.querySelector("input");
    try {
      if (input.value.trim()) await this.processMessage(input.value.trim());
      input.value = "";
    } catch (error) {
      ui.notifications.warn(Handlebars.escapeExpression(error.message));
    }
  }

  async processMessage(text) {
    const speaker = ChatMessage.getSpeaker();
    const formula = /^\/r(?:oll)? (.+)/.exec(text)?.[1];
    if (formula) return (await new Roll(formula).evaluate()).toMessage({ speaker });
    if (text.startsWith("/")) throw new Error("The only chat command here is /roll, as in /roll 1d20+2.");
    return ChatMessage.create({ speaker, content: Handlebars.escapeExpression(text) });
  }

  postOne(message) {
    return this.#draw(message);
  }

  updateMessage(message) {
    return this.#draw(message);
  }

  deleteMessage(id) {
    return this.#inOrder(() => this.#row(id)?.remove());
  }

  scrollBottom() {
    const scroller = this.element?.querySelector(".chat-scroll");
    if (scroller && hasLayout()) scroller.scrollTop = 0;
  }

  #row(id) {
    return this.element.querySelector(`.message[data-message-id="${id}"]`);
  }

  #inOrder(task) {
    if (!this.element) return Promise.resolve();
    this.#queue = this.#queue.then(task).catch((error) => console.error(error));
    return this.#queue;
  }

  #draw(message) {
    return this.#inOrder(async () => {
      const prior = this.#row(message.id);
      if (!message.visible) return prior?.remove();
      const row = await message.renderHTML();
      if (prior) prior.replaceWith(row);
      else this.element.querySelector(".chat-log").append(row);
    });
  }
}
