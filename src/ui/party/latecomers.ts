import { copiesOf } from "../../combat/lookup";
import { claimsOn } from "../../combat/claims";
import { memories } from "../../storage/seating";
import { actorStateFrom } from "../../combat/snapshot";
import { tokenUuidOf } from "../../compat/documents";
import { placeTokens } from "../../party/placing";
import { marches } from "../../rules/party/members";
import { localize } from "../../compat/i18n";
import { isDeadOnArrival } from "../../rules/tact/actor-states";
import { GM_SEAT } from "../../rules/tact/fight";
import { seatFor } from "../../rules/tact/claims";
import { system } from "../../systems";
import type { ViewContext } from "../buttons";
import type { Board } from "./places";

type Token = TokenDocument.Implementation;

/** Characters who are not in the encounter yet, and can all be brought in with one click. */
interface Group {
  id: string;
  label: string;
  tokens(): Promise<Token[]>;
}

/** R31: whether they are already dead. A foe at 0 HP counts, since foes have no Door. */
function isCorpse(token: Token | undefined, actor: Actor.Implementation): boolean {
  const actorState = actorStateFrom(actor, token);
  return (
    isDeadOnArrival(actorState) || (!!token && isFoe(token, actor) && actorState.hp !== null && actorState.hp <= 0)
  );
}

const isFoe = (token: Token, actor: Actor.Implementation) =>
  seatFor(claimsOn(token, actor, memories().get(actor.uuid))) === GM_SEAT;

export function groupsOutside({ members }: Board, { combat, fight }: ViewContext): Group[] {
  const scene = combat.scene ?? canvas.scene;
  if (!scene) return [];
  const inside = new Set([
    ...fight.characters.flatMap((each) => [each.id, ...copiesOf(each)]),
    ...combat.combatants.map(tokenUuidOf),
  ]);
  // R32: the GM adds anyone who is away, in reserve or sitting out by ticking them.
  const staying = new Set(
    members.flatMap((member) => (marches(member) || (member.state === "ready" && !member.seat) ? [] : member.actor)),
  );
  const onMap = (id: "allies" | "foes"): Group[] => {
    const tokens = scene.tokens.filter((token) => {
      const { actor } = token;
      if (!actor || inside.has(token.uuid) || system().kind(actor) === "group" || isCorpse(token, actor)) return false;
      if (staying.has(actor.uuid)) return false;
      // Skip hidden foes, which are probably in another room.
      return isFoe(token, actor) ? id === "foes" && !token.hidden : id === "allies";
    });
    const label = localize(`seating.outside.${id}`, { count: tokens.length });
    return tokens.length > 0 ? [{ id, label, tokens: () => Promise.resolve(tokens) }] : [];
  };

  const placed = new Set(scene.tokens.map(({ actorId }) => actorId));
  const offMap = game.actors.filter(
    (actor) =>
      system().kind(actor) === "pc" && !placed.has(actor.id) && !staying.has(actor.uuid) && !isCorpse(undefined, actor),
  );
  const inFolders = [...new Set(offMap.map(({ folder }) => folder))].map((folder): Group => {
    const actors = offMap.filter((actor) => actor.folder === folder);
    const slots = { folder: folder?.name ?? "", count: actors.length };
    const label = localize(`seating.outside.${folder ? "folder" : "unfiled"}`, slots);
    return { id: folder?.id ?? "unfiled", label, tokens: () => place(actors, scene) };
  });
  return [...onMap("allies"), ...inFolders, ...onMap("foes")];
}

/** Creates tokens in free spaces by the selected token, or else in the scene's corner. */
function place(actors: readonly Actor.Implementation[], scene: Scene.Implementation): Promise<Token[]> {
  const beside = canvas.tokens?.controlled.find(({ document }) => document.parent === scene)?.document;
  return placeTokens(
    scene,
    actors.map((actor) => ({ actor, beside })),
  );
}

export async function bringIn(board: Board, encounter: ViewContext, groupId: string): Promise<void> {
  const group = groupsOutside(board, encounter).find(({ id }) => id === groupId);
  const tokens = (await group?.tokens()) ?? [];
  const rows = tokens.map(({ id, actorId, parent, hidden }) => ({ tokenId: id, actorId, sceneId: parent?.id, hidden }));
  if (rows.length > 0) await encounter.combat.createEmbeddedDocuments("Combatant", rows);
}
