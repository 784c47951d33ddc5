import { roleMay, USER_ROLES } from "../constants.js";
import { hide } from "../data/model.js";
import { host, request } from "../host.js";
import { Document } from "./document.js";
import { identity, integer, link, maybeText, name, object, text } from "./schema.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    const own = {
      name: name(),
      role: integer(1),
      color: text("#888888"),
      avatar: maybeText(),
      character: link("Actor"),
    };
    return { ...identity(), ...own, permissions: object(), hotbar: object() };
  }

  _configure(options) {
    super._configure(options);
    hide(this, "targets", new UserTargets());
  }

  get active() {
    return this.id in host.activity;
  }

  get viewedScene() {
    return host.activity[this.id]?.sceneId ?? null;
  }

  get isGM() {
    return this.role >= USER_ROLES.ASSISTANT;
  }

  get isSelf() {
    return this.id === host.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  hasRole(role, { exact = false } = {}) {
    const level = USER_ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission) {
    return roleMay(this, permission, host.switches);
  }

  can(action) {
    return action in USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  isDesignated(condition) {
    return this === game.users.getDesignatedUser(condition);
  }

  getUserLevel(user = game.user) {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this ? "OWNER" : "NONE"];
  }

  async assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  async query(name, data, { timeout } = {}) {
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    const answer = request({ kind: "query", recipient: this.id, name, data, timeout });
    if (!timeout) return answer;
    let timer;
    const late = new Promise(
      (_, reject) => (timer = setTimeout(() => reject(new Error("The query timed out.")), timeout)),
    );
    return Promise.race([answer, late]).finally(() => clearTimeout(timer));
  }
}
