import { valueAt } from "../documents";
import { isV14 } from "./index";

export interface Move {
  token: TokenDocument.Implementation;
  to: { x: number; y: number; elevation: number; level?: string | undefined };
}

/** Moves tokens of one scene in one write, through walls and regions, and leaves them with no movement history. */
export async function teleport(scene: Scene.Implementation, moves: readonly Move[]): Promise<void> {
  const tokens = moves.map(({ token }) => token);
  // Foundry has no option to skip the movement history, and clearing it afterwards would cost an extra write.
  for (const token of tokens) Reflect.set(token, "_shouldRecordMovementHistory", () => false);
  try {
    await displace(scene, moves);
  } finally {
    for (const token of tokens) Reflect.deleteProperty(token, "_shouldRecordMovementHistory");
  }
  await forgetMovement(tokens);
}

async function displace(scene: Scene.Implementation, moves: readonly Move[]): Promise<void> {
  const moveOptions = {
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
    autoRotate: false,
    showRuler: false,
  };
  const byToken = (describe: (waypoint: object) => object) =>
    Object.fromEntries(
      moves.map(({ token, to }) => {
        const waypoint = { x: to.x, y: to.y, elevation: to.elevation, ...levelAt(to, moves), action: "displace" };
        return [String(token.id), describe(waypoint)];
      }),
    );
  if (isV14()) {
    const batch = scene as unknown as { moveTokens(instructions: object, options: object): Promise<unknown> };
    const instructions = byToken((destination) => ({ destination }));
    await batch.moveTokens(instructions, { ...moveOptions, animate: false });
  } else {
    const updates = moves.map(({ token, to: { x, y, elevation } }) => ({ _id: token.id, x, y, elevation }));
    const options: object = {
      animate: false,
      movement: byToken((waypoint) => ({ ...moveOptions, waypoints: [waypoint] })),
    };
    await scene.updateEmbeddedDocuments("Token", updates, options);
  }
}

/** Clears the tokens' movement history, which Foundry would draw as a path and count against their turn. */
export async function forgetMovement(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  const moved = tokens.filter(({ movementHistory }) => movementHistory.length > 0);
  await Promise.all(moved.map((token) => token.clearMovementHistory()));
}

/** Only Foundry 14 has scene levels. */
export function levelOf(token: TokenDocument.Implementation): { level?: string } {
  const level = valueAt(token._source, "level");
  return typeof level === "string" ? { level } : {};
}

/** The level to move to. If the destination names none, use the level of the token that is leaving that spot. */
function levelAt({ x, y, elevation, level }: Move["to"], moves: readonly Move[]): { level?: string } {
  if (level !== undefined) return { level };
  const leaver = moves.find(({ token: { _source: at } }) => at.x === x && at.y === y && at.elevation === elevation);
  return leaver ? levelOf(leaver.token) : {};
}

/** Creation data that puts a token on the level that the user is looking at, where the scene has levels. */
export function levelInView(scene: Scene.Implementation): object {
  const level = scene === canvas.scene ? valueAt(canvas, "level.id") : undefined;
  return typeof level === "string" ? { level } : {};
}

/** What we read of the operation that `preMoveToken` is given. */
export interface Movement {
  destination: { x: number; y: number };
  passed: { waypoints: readonly { action?: string }[] };
}

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- The types take a hook that they lack in no other way.
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: Movement) => boolean;
    }
  }
}
