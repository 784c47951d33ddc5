import { host } from "../../client/host.js";
import { clamp, followPointer, h } from "../applications/dom.js";
import { TextEditor } from "../applications/ux.js";
import { groundOf, viewOf, zoneNames } from "./ground.js";
import { placeActor } from "./placing.js";
import { cover, drawToken } from "./token-view.js";

const DRAWN = ["Scene", "Token", "Wall", "Region", "Actor", "ActiveEffect"];
const CHANGES = DRAWN.flatMap((name) => ["create", "update", "delete"].map((verb) => verb + name));
const DRAG_THRESHOLD = 5;

const byId = (id) => document.getElementById(id);
const tokenAt = (element) => canvas.tokens.get(element?.closest("[data-token-id]")?.dataset.tokenId);

/** Shows the client's canvas as elements, and turns clicks and drags into calls on its tokens. */
export class SceneMap {
  #elements = new Map();
  #ground;
  #placing = Promise.resolve();
  #isStale = false;
  #wasDragged = false;

  constructor() {
    for (const hook of [...CHANGES, "canvasReady", "refreshToken", "controlToken", "targetToken"]) {
      Hooks.on(hook, () => this.#drawSoon());
    }
    host.onCanvasChange = () => this.#drawSoon();
    Hooks.on("renderTokenHUD", () => this.#placeHud());
    Hooks.on("updateActor", (actor) => this.#hud.actor === actor && this.#hud.render());
    const listen = (type, listener) =>
      byId("board").addEventListener(type, (event) => {
        // The HUD may have redrawn by now, leaving the target outside the page.
        if (!event.composedPath().includes(byId("hud"))) listener(event, tokenAt(event.target));
      });
    byId("scene").addEventListener("contextmenu", (event) => event.target.matches("input") || event.preventDefault());
    listen("click", (event, token) => this.#onClick(event, token));
    listen("contextmenu", (event, token) => this.#onRightClick(event, token));
    listen("pointerdown", (event, token) => this.#onPress(event, token));
    listen("dragover", (event) => event.preventDefault());
    listen("drop", (event) => this.#onDrop(event));
    listen("dblclick", (event, token) => {
      if (token?.actor?.testUserPermission(game.user, "LIMITED")) token.actor.sheet?.render({ force: true });
    });
    this.#draw();
  }

  get #hud() {
    return canvas.tokens.hud;
  }

  /** Targets the token under the pointer, or else the one with the focus. With neither, clears the targets. */
  targetPointedAt({ releaseOthers }) {
    const token = tokenAt(document.querySelector("#tokens :hover")) ?? tokenAt(document.activeElement);
    if (token) token.setTarget(!token.targeted.has(game.user), { releaseOthers });
    else canvas.tokens.setTargets([], { mode: "replace" });
  }

  pointOut(tokenId) {
    const ring = (spread, alpha) => ({
      boxShadow: `0 0 0 ${spread}px rgb(255 214 128 / ${alpha})`,
      borderRadius: "50%",
    });
    this.#elements.get(tokenId)?.animate([ring(0, 0.9), ring(40, 0)], { duration: 700, iterations: 2 });
  }

  /** Puts an actor on the map and selects its token. Each waits for the last, so that two never take one square. */
  async place(actor, point) {
    const placing = this.#placing.then(() => placeActor(actor, point));
    this.#placing = placing.catch(() => {});
    const token = await placing;
    if (!token) return;
    token.object?.control({ releaseOthers: true });
    this.#draw();
    this.pointOut(token.id);
  }

  /** Moves the controlled tokens by whole squares. */
  async step(columns, rows) {
    if (!canvas.tokens.controlled.length || (!columns && !rows)) return;
    if (game.paused && !game.user.isGM) return void ui.notifications.warn("You cannot move while the game is paused.");
    const { x, y, width, height, square } = viewOf(canvas.scene);
    const moves = canvas.tokens.controlled.map(({ document: token }) => ({
      _id: token.id,
      x: clamp(token.x + columns * square, x, x + width - token.width * square),
      y: clamp(token.y + rows * square, y, y + height - token.height * square),
    }));
    this.#hud.clear();
    await canvas.scene.updateEmbeddedDocuments("Token", moves);
  }

  #onClick(event, token) {
    if (this.#wasDragged && event.detail) return;
    this.#hud.clear();
    const releaseOthers = !event.shiftKey;
    if (!token) canvas.tokens.releaseAll();
    else if (!token.document.isOwner) token.setTarget(!token.targeted.has(game.user), { releaseOthers });
    else if (token.controlled && event.shiftKey) token.release();
    else token.control({ releaseOthers });
  }

  async #onDrop(event) {
    event.preventDefault();
    const { type, uuid } = TextEditor.getDragEventData(event) ?? {};
    const actor = type === "Actor" && canvas.scene && (await foundry.utils.fromUuid(uuid));
    if (!actor) return;
    const [view, box] = [viewOf(canvas.scene), byId("scene").getBoundingClientRect()];
    const scale = view.width / box.width;
    const point = { x: view.x + (event.clientX - box.x) * scale, y: view.y + (event.clientY - box.y) * scale };
    await this.place(actor, point);
  }

  #onRightClick(event, token) {
    if (!token?.document.isOwner || this.#hud.object === token) return this.#hud.clear();
    token.control({ releaseOthers: !token.controlled && !event.shiftKey });
    this.#hud.bind(token);
  }

  #onPress(event, token) {
    this.#wasDragged = false;
    if (event.button !== 0 || !token?.document.isOwner) return;
    const shift = (translate) => {
      for (const [id, element] of this.#elements)
        element.style.translate = canvas.tokens.get(id)?.controlled ? translate : "";
    };
    const move = (dx, dy) => {
      if (!this.#wasDragged && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
      this.#wasDragged = true;
      if (!token.controlled) token.control({ releaseOthers: true });
      shift(`${dx}px ${dy}px`);
    };
    followPointer(event, move, async (dx, dy) => {
      const { width, square } = viewOf(canvas.scene);
      const pixels = (byId("scene").offsetWidth * square) / width;
      try {
        if (this.#wasDragged) await this.step(Math.round(dx / pixels), Math.round(dy / pixels));
      } finally {
        this.#draw();
        shift("");
      }
    });
  }

  #drawSoon() {
    if (!this.#isStale) setTimeout(() => this.#draw());
    this.#isStale = true;
  }

  #draw() {
    this.#isStale = false;
    const { scene } = canvas;
    byId("scene").hidden = !scene;
    byId("scene-name").textContent = scene?.name ?? "No active scene";
    if (!scene) return;
    const view = viewOf(scene);
    byId("scene").style.cssText = `--ratio: ${view.width / view.height}; --columns: ${view.width / view.square}`;
    const ground = groundOf(scene) + zoneNames(scene);
    if (ground !== this.#ground) byId("ground").innerHTML = this.#ground = ground;
    this.#drawTokens(view);
    this.#placeHud();
  }

  #drawTokens(view) {
    const seen = canvas.tokens.placeables.filter((token) => game.user.isGM || !token.document.hidden);
    for (const [id, element] of this.#elements) {
      if (seen.some((token) => token.id === id)) continue;
      element.remove();
      this.#elements.delete(id);
    }
    for (const token of seen) {
      if (!this.#elements.has(token.id)) {
        const element = h("button", { type: "button", class: "map-token", "data-token-id": token.id });
        this.#elements.set(token.id, byId("tokens").appendChild(element));
      }
      drawToken(this.#elements.get(token.id), token, view);
    }
  }

  #placeHud() {
    const { element, object } = this.#hud;
    if (!element || !object) return;
    if (this.#elements.has(object.id)) cover(element, object.document, viewOf(canvas.scene));
    else this.#hud.clear();
  }
}
