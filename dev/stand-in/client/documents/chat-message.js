import { DataField } from "../data/fields.js";
import { host, warnDeprecated } from "../host.js";
import { Document } from "./document.js";
import { flag, group, id, identity, integer, link, list, maybeText, number, text, typed } from "./schema.js";

const OLD_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

/** Stored as JSON text, and read as a Roll. */
class RollField extends DataField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _validateType(value) {
    if (!JSON.parse(value).evaluated) throw new Error("Roll objects added to ChatMessage documents must be evaluated");
  }

  initialize(value) {
    return Roll.fromJSON(value);
  }
}

/** Sets who may see a message. Takes either version's name for a mode, and falls back on the user's own choice. */
export function applyVisibility(data, mode) {
  if (!mode || mode === "roll") mode = game.settings.get("core", host.version >= 14 ? "messageMode" : "rollMode");
  mode = OLD_MODES[mode] ?? mode;
  if (mode === "self") data.whisper = [game.user.id];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode !== "gm" && mode !== "blind") throw new Error(`Unknown message mode "${mode}".`);
  else if (!data.whisper?.length) data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = mode === "blind";
  return data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...identity(),
      ...typed("ChatMessage", "base"),
      author: link("User", { initial: () => game.user.id }),
      timestamp: number(() => Date.now()),
      ...{ style: integer(), content: text(), flavor: text(), title: text(), sound: maybeText(), emote: flag() },
      speaker: group({ scene: id(), actor: id(), token: id(), alias: text() }),
      whisper: list(id()),
      blind: flag(),
      rolls: list(new RollField()),
    };
  }

  /** 13 still reads a numeric `type` as the `style`. */
  static migrateData(source) {
    if (host.version >= 14 || typeof source.type !== "number") return source;
    return Object.assign(source, { style: source.type, type: "base" });
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token = token?.document ?? token ?? actor?.token ?? actor?.getActiveTokens?.(false, true)[0];
    if (!token && !actor) token = canvas.tokens.controlled[0]?.document;
    actor = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias || token?.name || actor?.name || game.user.name,
    };
  }

  static getSpeakerActor(speaker) {
    return game.scenes.get(speaker?.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  static applyRollMode(data, mode) {
    if (host.version >= 14) warnDeprecated("ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return applyVisibility(data, mode);
  }

  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }

  get alias() {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, but not what it showed. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = (host.version >= 14 && options.messageMode) || options.rollMode;
    if (mode) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat?.postOne(this, { notify: true });
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat?.updateMessage(this);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat?.deleteMessage(this.id);
  }
}
