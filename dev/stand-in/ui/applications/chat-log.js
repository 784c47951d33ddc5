import { menuEntry } from "./context-menu.js";
import { hasLayout } from "./dom.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { AbstractSidebarTab } from "./sidebar.js";

const NOTIFY_MS = 5000;

const chatTab = () => document.querySelector("#sidebar-tabs [data-tab=chat]");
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
  #notifications;

  /** The log is drawn once, and then changes one message at a time. */
  _canRender({ isFirstRender }) {
    return isFirstRender;
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.#addMenu(this.element);
    this.element.querySelector(".chat-form").addEventListener("submit", (event) => this.#onSend(event));
    if (!this.isPopout) this.#watchSidebar();
    await Promise.all(game.messages.map((message) => this.#draw(message)));
  }

  #addMenu(container) {
    this._createContextMenu(this._getEntryContextOptions, ".message[data-message-id]", {
      container,
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
    });
  }

  get #isInView() {
    return Boolean(this.popout) || (this.active && ui.sidebar.expanded);
  }

  #watchSidebar() {
    this.#notifications = document.getElementById("chat-notifications");
    this.#addMenu(this.#notifications);
    this.#notifications.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      this.options.actions[target?.dataset.action]?.call(this, event, target);
    });
    const markRead = () => {
      if (!this.#isInView) return;
      chatTab().classList.remove("unread");
      this.#notifications.replaceChildren();
    };
    for (const hook of ["changeSidebarTab", "collapseSidebar", "renderChatLog"]) Hooks.on(hook, markRead);
  }

  /** Tells of a message that arrives while chat is out of sight: by a pip on its tab, and a card that soon goes. */
  async #notify(message) {
    if (!message.visible || this.#isInView) return;
    chatTab().classList.add("unread");
    if (new URLSearchParams(location.search).get("chat") === "pip") return;
    this.#notifications.append(await message.renderHTML());
    const timer = setInterval(() => {
      const card = this.#rowIn(this.#notifications, message.id);
      if (card?.matches(":hover, :focus-within")) return;
      card?.remove();
      clearInterval(timer);
    }, NOTIFY_MS);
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

  async postOne(message, { notify = false } = {}) {
    await Promise.all([this.#draw(message), this.popout?.postOne(message)]);
    if (notify) await this.#inOrder(() => this.#notify(message));
  }

  async updateMessage(message) {
    await Promise.all([this.#draw(message), this.popout?.updateMessage(message)]);
  }

  async deleteMessage(id) {
    await Promise.all([this.#inOrder(() => this.#remove(id)), this.popout?.deleteMessage(id)]);
  }

  scrollBottom() {
    const scroller = this.element?.querySelector(".chat-scroll");
    if (scroller && hasLayout()) scroller.scrollTop = 0;
  }

  #rowIn(list, id) {
    return list?.querySelector(`.message[data-message-id="${id}"]`);
  }

  #remove(id) {
    for (const list of [this.element, this.#notifications]) this.#rowIn(list, id)?.remove();
  }

  #inOrder(task) {
    if (!this.element) return Promise.resolve();
    this.#queue = this.#queue.then(task).catch((error) => console.error(error));
    return this.#queue;
  }

  #draw(message) {
    return this.#inOrder(async () => {
      if (!message.visible) return this.#remove(message.id);
      const prior = this.#rowIn(this.element, message.id);
      const row = await message.renderHTML();
      if (prior) prior.replaceWith(row);
      else this.element?.querySelector(".chat-log").append(row);
      this.#rowIn(this.#notifications, message.id)?.replaceWith(await message.renderHTML());
    });
  }
}
