import { Hooks } from "../hooks.js";
import { host, send } from "../host.js";

function shareActivity(activity) {
  Object.assign(host.activity[game.userId], activity);
  send({ kind: "activity", activity });
}

export function showTargets(user, ids = []) {
  for (const token of [...user.targets]) if (!ids.includes(token.id)) token._updateTarget(false, user);
  for (const id of ids) canvas.tokens.get(id)?._updateTarget(true, user);
}

export class TokenLayer {
  _objects = new Map();

  get placeables() {
    return [...this._objects.values()];
  }

  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  }

  get turnMarkers() {
    return new Set(this.placeables.filter((token) => token.drawn.turnMarker));
  }

  get ownedTokens() {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }

  get(id) {
    return this._objects.get(id);
  }

  createObject(document) {
    const token = new CONFIG.Token.objectClass(document);
    this._objects.set(document.id, token);
    token.renderFlags.set({ redraw: true });
    return token;
  }

  releaseAll() {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(targetIds, { mode = "replace" } = {}) {
    const [given, held] = [[...targetIds], game.user.targets.ids];
    const ids = { replace: given, acquire: [...held, ...given], release: held.filter((id) => !given.includes(id)) }[
      mode
    ];
    if (!ids) throw new Error(`Invalid targeting mode "${mode}".`);
    showTargets(game.user, ids);
    shareActivity({ targets: game.user.targets.ids });
  }
}

export class Canvas {
  scene = null;
  ready = false;
  tokens = new TokenLayer();

  get dimensions() {
    return this.scene?.dimensions;
  }

  get grid() {
    return this.scene?.grid;
  }

  /** The whole scene is always in view here, so it only reports where it was asked to look. */
  async animatePan({ x, y, scale = 1 } = {}) {
    Hooks.callAll("canvasPan", this, { x, y, scale });
    return true;
  }

  draw(scene) {
    if (this.scene) Hooks.callAll("canvasTearDown", this);
    for (const token of this.tokens.placeables) token.destroy();
    Object.assign(this, { scene, ready: !!scene });
    shareActivity({ sceneId: scene?.id ?? null, targets: [] });
    ui.combat?.render();
    if (!scene) return;
    for (const token of scene.tokens) this.tokens.createObject(token).applyRenderFlags();
    for (const user of game.users) showTargets(user, host.activity[user.id]?.targets);
    Hooks.callAll("canvasReady", this);
  }
}
