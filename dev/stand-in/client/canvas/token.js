import { blocks } from "../documents/movement.js";
import { Hooks } from "../hooks.js";
import { host } from "../host.js";
import { Container } from "./pixi.js";

function iconEffects(actor) {
  if (host.version < 14) return actor.temporaryEffects;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return actor.appliedEffects.filter(
    ({ showIcon, isTemporary }) => showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary),
  );
}

const FLAG_NAMES =
  /^(redraw(Effects)?|refresh(State|Visibility|Transform|Size|Position|Rotation|Elevation|Mesh|Shader|Shape|Border|Bars|Effects|Nameplate|Target|Tooltip|RingVisuals|Ruler|TurnMarker)?)$/;

/** A token on the map. `drawn` is what Foundry would be showing, and changes only when a render flag says so. */
export class Token extends Container {
  drawn = { effects: [], overlay: null, turnMarker: false };
  targeted = new Set();
  controlled = false;
  #flags = null;

  renderFlags = {
    set: (flags) => {
      if (!this.#flags) Promise.resolve().then(() => this.applyRenderFlags());
      this.#flags ??= {};
      for (const [name, value] of Object.entries(flags)) {
        if (!FLAG_NAMES.test(name)) throw new Error(`"${name}" is not defined as a supported RenderFlag option.`);
        if (value) this.#flags[name] = true;
      }
    },
  };

  constructor(document) {
    super();
    this.document = document;
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get x() {
    return this.document.x;
  }
  get y() {
    return this.document.y;
  }
  get w() {
    return this.document.getSize().width;
  }
  get h() {
    return this.document.getSize().height;
  }
  get center() {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get isTargeted() {
    return this.targeted.has(game.user);
  }
  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }
  get visible() {
    return this.isVisible;
  }

  checkCollision(destination, { origin = this.center, type = "move", mode = "any" } = {}) {
    if (type !== "move" || mode !== "any")
      throw new Error(`The stand-in has no "${type}" collision in mode "${mode}".`);
    return this.scene.walls.some((wall) => blocks(wall, origin, destination));
  }

  applyRenderFlags() {
    const flags = this.#flags;
    this.#flags = null;
    if (!flags || this.destroyed) return;
    if (flags.redraw) for (const child of this.children) child.destroy();
    if (flags.redraw || flags.redrawEffects) {
      const effects = this.actor ? iconEffects(this.actor).filter((effect) => effect.img) : [];
      const overlay = effects.findLast((effect) => effect.flags.core?.overlay);
      this.drawn.effects = effects.filter((effect) => effect !== overlay).map(({ img }) => img);
      this.drawn.overlay = overlay?.img ?? null;
    }
    if (flags.redraw || flags.refresh || flags.refreshTurnMarker) {
      this.drawn.turnMarker = !!game.combat?.started && game.combat.combatant?.tokenId === this.id;
    }
    if (flags.redraw) Hooks.callAll("drawToken", this);
    Hooks.callAll("refreshToken", this, flags);
  }

  refresh() {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.controlled;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const mode = releaseOthers ? "replace" : targeted ? "acquire" : "release";
    canvas.tokens.setTargets(targeted || !releaseOthers ? [this.id] : [], { mode });
  }

  _updateTarget(targeted, user) {
    if (this.targeted.has(user) === targeted) return;
    this.targeted[targeted ? "add" : "delete"](user);
    user.targets[targeted ? "add" : "delete"](this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", user, this, targeted);
  }

  destroy() {
    this.release();
    for (const user of [...this.targeted]) this._updateTarget(false, user);
    super.destroy();
    canvas.tokens._objects.delete(this.id);
    Hooks.callAll("destroyToken", this);
  }
}
