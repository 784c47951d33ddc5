import type { PlacedToken } from "../../compat/documents";
import { type State, vitalsFor } from "../../rules/tactics";
import { activeSheetOf } from "../characters";
import { situationOf, whereIs } from "../state";
import { same } from "../../rules/same";

/** A picture and its box, as parts of the token's width and height. */
type Piece = [picture: string, x: number, y: number, width: number, height: number];

const [MARGIN, THICKNESS] = [0.08, 0.07];

const shown = new WeakMap<PlacedToken, { layout: unknown; sprites: PIXI.Sprite[] }>();

/** Along the top edge, since Foundry's own first bar lies along the bottom. */
function bar(picture: string, row: number, { value, max }: { value: number; max: number }): Piece[] {
  const [y, length] = [row * THICKNESS * 1.3, 1 - 2 * MARGIN];
  const track: Piece = ["track", MARGIN, y, length, THICKNESS];
  return value > 0 ? [track, [picture, MARGIN, y, (length * value) / max, THICKNESS]] : [track];
}

function piecesFor(id: string, states: Map<unknown, State>): Piece[] {
  if (!activeSheetOf(id)) return [];
  const { combat, id: known } = whereIs(id);
  const state = states.get(combat ?? id) ?? situationOf(id).state;
  states.set(combat ?? id, state);
  const vitals = vitalsFor(state, known);
  if (!vitals) return [];
  const { health, endurance, staggered, defeated } = vitals;
  const mark: Piece[] = defeated ? [["defeated", 0.25, 0.25, 0.5, 0.5]] : [];
  return [
    ...bar(staggered ? "staggered" : "health", 0, health),
    ...(endurance ? bar("endurance", 1, endurance) : []),
    ...mark,
  ];
}

/** Drawn by each client rather than stored, so it costs no write and leaves the system's own bars alone. */
async function drawBar(token: PlacedToken, states = new Map<unknown, State>()): Promise<void> {
  const pieces = piecesFor(token.document.uuid, states);
  const wanted = { layout: [pieces, token.w, token.h], sprites: new Array<PIXI.Sprite>() };
  const was = shown.get(token);
  // Foundry destroys a token's children when it draws the token anew.
  if (was && same(was.layout, wanted.layout) && !was.sprites.some(({ destroyed }) => destroyed)) return;
  shown.set(token, wanted);
  const load = ([picture]: Piece) => foundry.canvas.loadTexture(`modules/tact/assets/tactics/${picture}.svg`);
  const textures = await Promise.all(pieces.map(load));
  for (const sprite of was?.sprites ?? []) if (!sprite.destroyed) sprite.destroy();
  if (shown.get(token) !== wanted || token.destroyed) return;
  for (const [index, [, x, y, width, height]] of pieces.entries()) {
    const texture = textures[index];
    if (!(texture instanceof PIXI.Texture)) continue;
    const sprite = token.addChild(new PIXI.Sprite(texture));
    [sprite.width, sprite.height] = [width * token.w, height * token.h];
    sprite.position.set(x * token.w, y * token.h);
    wanted.sprites.push(sprite);
  }
}

export function drawBars(): void {
  const states = new Map<unknown, State>();
  for (const token of canvas.tokens?.placeables ?? []) void drawBar(token, states);
}

export const watchBars = () => void Hooks.on("drawToken", (token) => void drawBar(token));
