import { copiesOf } from "../../combat/lookup";
import { claimsOn } from "../../combat/seats";
import { memories } from "../../storage/seating";
import { actorStateFrom } from "../../combat/snapshot";
import { tokenUuidOf } from "../../compat/documents";
import { levelInView } from "../../compat/versions";
import { localize } from "../../compat/i18n";
import { isDeadOnArrival } from "../../rules/tact/actor-states";
import { GM_SEAT } from "../../rules/tact/fight";
import { seatFor } from "../../rules/tact/claims";
import { system } from "../../systems";
import type { ViewContext } from "../buttons";

type Token = TokenDocument.Implementation;

/** Characters who are not in the encounter yet, and can all be brought in with one click. */
interface Group {
  id: string;
  label: string;
  tokens(): Promise<Token[]>;
}

const TOKENS_PER_ROW = 5;

/** R31: whether they are already dead. A foe at 0 HP counts, since foes have no Door. */
function isCorpse(token: Token | undefined, actor: Actor.Implementation): boolean {
  const actorState = actorStateFrom(actor, token);
  return (
    isDeadOnArrival(actorState) || (!!token && isFoe(token, actor) && actorState.hp !== null && actorState.hp <= 0)
  );
}

const isFoe = (token: Token, actor: Actor.Implementation) =>
  seatFor(claimsOn(token, actor, memories().get(actor.uuid))) === GM_SEAT;

export function groupsOutside({ combat, fight }: ViewContext): Group[] {
  const scene = combat.scene ?? canvas.scene;
  if (!scene) return [];
  const inside = new Set([
    ...fight.characters.flatMap((each) => [each.id, ...copiesOf(each)]),
    ...combat.combatants.map(tokenUuidOf),
  ]);
  const onMap = (id: "allies" | "foes"): Group[] => {
    const tokens = scene.tokens.filter((token) => {
      const { actor } = token;
      if (!actor || inside.has(token.uuid) || system().kind(actor) === "group" || isCorpse(token, actor)) return false;
      // Skip hidden foes, which are probably in another room.
      return isFoe(token, actor) ? id === "foes" && !token.hidden : id === "allies";
    });
    const label = localize(`seating.outside.${id}`, { count: tokens.length });
    return tokens.length > 0 ? [{ id, label, tokens: () => Promise.resolve(tokens) }] : [];
  };

  const placed = new Set(scene.tokens.map(({ actorId }) => actorId));
  const offMap = game.actors.filter(
    (actor) => system().kind(actor) === "pc" && !placed.has(actor.id) && !isCorpse(undefined, actor),
  );
  const inFolders = [...new Set(offMap.map(({ folder }) => folder))].map((folder): Group => {
    const actors = offMap.filter((actor) => actor.folder === folder);
    const slots = { folder: folder?.name ?? "", count: actors.length };
    const label = localize(`seating.outside.${folder ? "folder" : "unfiled"}`, slots);
    return { id: folder?.id ?? "unfiled", label, tokens: () => place(actors, scene) };
  });
  return [...onMap("allies"), ...inFolders, ...onMap("foes")];
}

/** Creates tokens in free squares by the selected token, or else in the corner, where they reveal least of the map. */
async function place(actors: readonly Actor.Implementation[], scene: Scene.Implementation): Promise<Token[]> {
  const { sceneX, sceneY, size } = scene.dimensions;
  const origin = canvas.tokens?.controlled.find(({ document }) => document.parent === scene)?.document;
  const [left, top] = [origin?.x ?? sceneX, origin?.y ?? sceneY];
  const free = Array.from({ length: actors.length + scene.tokens.size }, (_, index) => ({
    x: left + (index % TOKENS_PER_ROW) * size,
    y: top + Math.floor(index / TOKENS_PER_ROW) * size,
  })).filter(({ x, y }) => !scene.tokens.some((token) => token.x === x && token.y === y));
  const tokens = await Promise.all(
    actors.map((actor, index) => actor.getTokenDocument({ ...free[index], ...levelInView(scene) })),
  );
  return scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
}

export async function bringIn(viewContext: ViewContext, groupId: string): Promise<void> {
  const tokens = await groupsOutside(viewContext)
    .find(({ id }) => id === groupId)
    ?.tokens();
  const rows = tokens?.map(({ id, actorId, parent, hidden }) => ({
    tokenId: id,
    actorId,
    sceneId: parent?.id,
    hidden,
  }));
  if (rows) await viewContext.combat.createEmbeddedDocuments("Combatant", rows);
}
