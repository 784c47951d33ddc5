import { findToken } from "../combat/lookup";
import { isEnabled } from "../storage/fight";
import type { PlacedToken } from "../compat/documents";
import { numberOf } from "./numbering";

/** Fractions of the token's size. The number goes under the marker, clear of the status icons and the bars. */
const HEIGHT = 0.3;
const TOP = 0.4;
const DIGIT_RATIO = 52 / 96;

const drawn = new WeakMap<PlacedToken, { digits: string; sprites: PIXI.Sprite[] }>();

function digitsFor({ document }: PlacedToken): string {
  const isInNextFight = () => game.combat && isEnabled(game.combat) && document.inCombat;
  return findToken(document.uuid) || isInNextFight() ? String(numberOf(document) ?? "") : "";
}

function place(token: PlacedToken, sprites: readonly PIXI.Sprite[]): void {
  for (const [index, sprite] of sprites.entries()) {
    sprite.height = HEIGHT * Math.min(token.w, token.h);
    sprite.width = DIGIT_RATIO * sprite.height;
    sprite.position.set(token.w - (sprites.length - index) * sprite.width, TOP * Math.min(token.w, token.h));
  }
}

/** Draws a character's number on their token, so that it can be matched with the bench. */
export async function drawNumber(token: PlacedToken): Promise<void> {
  const digits = digitsFor(token);
  const shown = drawn.get(token) ?? { digits: "", sprites: [] };
  // Foundry destroys a token's children when it draws the token anew.
  if (shown.digits === digits && !shown.sprites.some(({ destroyed }) => destroyed)) {
    place(token, shown.sprites);
    return;
  }
  for (const sprite of shown.sprites) if (!sprite.destroyed) sprite.destroy();
  const wanted: typeof shown = { digits, sprites: [] };
  drawn.set(token, wanted);
  const textures = await Promise.all(
    digits.split("").map((digit) => foundry.canvas.loadTexture(`modules/tact/assets/digits/${digit}.svg`)),
  );
  if (drawn.get(token) !== wanted || token.destroyed) return;
  wanted.sprites = textures.flatMap((each) =>
    each instanceof PIXI.Texture ? token.addChild(new PIXI.Sprite(each)) : [],
  );
  place(token, wanted.sprites);
}

export function drawNumbers(): void {
  for (const token of canvas.tokens?.placeables ?? []) void drawNumber(token);
}
