import { classOf, EmbeddedCollectionField } from "../data/document-fields.js";
import { Document } from "./document.js";
import { filed, flag, group, identity, integer, link, list, maybeText, name, object, text, typed } from "./schema.js";

// The documents that a world keeps for reference.

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return {
      ...identity(),
      name: name(),
      type: name(),
      folder: link("Folder"),
      color: maybeText(),
      sorting: text("a"),
      sort: integer(),
    };
  }

  get contents() {
    return game.collections.get(this.type).filter((document) => document.folder === this);
  }
}

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...identity(), ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("JournalEntryPage", "text"),
      ...{ name: name(), src: maybeText(), sort: integer(), ownership: object({ default: -1 }) },
      title: group({ show: flag(true), level: integer(1) }),
      text: group({ content: text(), markdown: text(), format: integer(1) }),
    };
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    const author = link("User", { initial: () => game.user.id });
    return {
      ...identity(),
      ...filed(),
      type: text("chat"),
      author,
      img: maybeText(),
      scope: text("global"),
      command: text(),
    };
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn(`You do not have permission to execute "${this.name}".`);
    const speaker = classOf("ChatMessage").getSpeaker(scope);
    if (this.type === "chat") return classOf("ChatMessage").create({ speaker, content: this.command });
    const [actor, token] = [classOf("ChatMessage").getSpeakerActor(speaker), canvas.tokens.get(speaker.token) ?? null];
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    const own = {
      img: maybeText(),
      description: text(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
    return { ...identity(), ...filed(), ...own, results: new EmbeddedCollectionField("TableResult") };
  }

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}) {
    if (!roll._evaluated) await roll.evaluate();
    return { roll, results: this.getResultsForRoll(roll.total) };
  }

  async draw({ displayChat = true, ...options } = {}) {
    const { roll, results } = await this.roll(options);
    if (!this.replacement)
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    const content = results.map(({ description }) => `<p>${description}</p>`).join("");
    if (displayChat) await roll.toMessage({ content, flags: { core: { RollTable: this.id } } });
    return { roll, results };
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";

  static defineSchema() {
    const shown = {
      type: text("text"),
      name: text(),
      img: maybeText(),
      description: text(),
      documentUuid: maybeText(),
    };
    return { ...identity(), ...shown, weight: integer(1), range: list(integer()), drawn: flag() };
  }

  static migrateData(source) {
    if (source.text) source.description ??= source.text;
    return source;
  }
}
