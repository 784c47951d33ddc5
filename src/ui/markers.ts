import { findToken, isSecret } from "../combat/lookup";
import { deadStatus, type PlacedToken } from "../compat/documents";
import { onRedraw } from "./redraw";

type Marker = "passive" | "tapped" | "incapacitated" | "dead" | "door";

/** A fraction of the token's size. The marker goes top right, since Foundry's status icons start top left. */
const SIZE = 0.38;

const sprites = new WeakMap<PlacedToken, { marker: Marker; sprite?: PIXI.Sprite }>();

const showsDeadOverlay = (actor: Actor.Implementation | null) =>
  actor?.effects.some(
    (effect) => effect.active && effect.statuses.has(deadStatus()) && effect.flags.core?.overlay === true,
  ) === true;

function markerFor({ document }: PlacedToken): Marker | undefined {
  const found = findToken(document.uuid);
  // R6: players can see the token of a foe that is hidden only in the tracker, so a marker would give it away.
  if (!found || (!game.user.isGM && isSecret(found.combat, document.uuid))) return undefined;
  if (found.standing === "dead" && showsDeadOverlay(document.actor)) return undefined;
  if (found.standing !== "active") return found.standing;
  return found.character.atDoor === null ? undefined : "door";
}

function place(token: PlacedToken, sprite: PIXI.Sprite): void {
  sprite.width = sprite.height = SIZE * Math.min(token.w, token.h);
  sprite.position.set(token.w - sprite.width, 0);
}

/** Each client draws the marker. Nothing is stored, so it costs no write and vanishes if the module is disabled. */
async function mark(token: PlacedToken): Promise<void> {
  const marker = markerFor(token);
  const shown = sprites.get(token);
  // Foundry destroys a token's children when it draws the token anew.
  const sprite = shown?.sprite?.destroyed ? null : shown?.sprite;
  if (shown?.marker === marker && sprite !== null) {
    if (sprite) place(token, sprite);
    return;
  }
  sprite?.destroy();
  sprites.delete(token);
  if (!marker) return;

  const wanted: { marker: Marker; sprite?: PIXI.Sprite } = { marker };
  sprites.set(token, wanted);
  const texture = await foundry.canvas.loadTexture(`modules/tact/assets/markers/${marker}.svg`);
  if (sprites.get(token) !== wanted || token.destroyed || !(texture instanceof PIXI.Texture)) return;
  wanted.sprite = token.addChild(new PIXI.Sprite(texture));
  place(token, wanted.sprite);
}

const tokens = () => canvas.tokens?.placeables ?? [];

export function markTokens(): void {
  Hooks.on("refreshToken", (token) => void mark(token));
  onRedraw(() => {
    for (const token of tokens()) void mark(token);
  });
  // Foundry moves the turn marker when the turn changes, not when a Combatant's token does.
  Hooks.on("updateCombatant", (_row, changed) => {
    if ("tokenId" in changed) for (const token of tokens()) token.renderFlags.set({ refreshTurnMarker: true });
  });
}
