import { actorFrom } from "../../combat/actors";
import { claimsOn } from "../../combat/claims";
import { actorStateFrom } from "../../combat/snapshot";
import { tokenFrom, tokenUuidOf } from "../../compat/documents";
import { placeTokens } from "../../party/placing";
import type { WriteOf } from "../../rules/party/writes";
import { isDeadOnArrival } from "../../rules/tact/actor-states";
import { seatFor } from "../../rules/tact/claims";
import { GM_SEAT } from "../../rules/tact/fight";
import { fightOf, isEnabled, saveEncounter } from "../../storage/fight";
import { memories } from "../../storage/seating";
import { system } from "../../systems";
import { partySystem } from "../../systems/party";
import { beginFight } from "../encounter";

type Token = TokenDocument.Implementation;

const isGroup = ({ actor }: { actor: Actor.Implementation | null }) => !!actor && system().kind(actor) === "group";

/** Finds the tokens that stand for a member on this scene. Undefined means that one has to be placed. */
function tokenFinder(scene: Scene.Implementation, combat: Combat.Implementation | undefined) {
  const remembered = memories();
  const listed = new Set(combat?.combatants.map(tokenUuidOf));
  const seatOf = (token: Token, actor: Actor.Implementation) =>
    seatFor(claimsOn(token, actor, remembered.get(actor.uuid)));
  function tokensOf(member: Actor.Implementation): Token[] | undefined {
    if (member.token) return member.token.parent === scene ? [member.token] : [];
    const own = scene.tokens.filter(({ actorId }) => actorId === member.id);
    const linked = own.filter(({ actorLink }) => actorLink);
    if (linked.length > 0) return linked.some(({ uuid }) => listed.has(uuid)) ? [] : linked.slice(0, 1);
    const allies = own.filter((token) => token.actor && seatOf(token, token.actor) !== GM_SEAT);
    // A copy that is a member in its own right comes, or stays behind, as itself.
    const comes = ({ actor }: Token) =>
      actor && !remembered.get(actor.uuid)?.known && !isDeadOnArrival(actorStateFrom(actor, undefined));
    return allies.length > 0 ? allies.filter(comes) : undefined;
  }
  return { tokensOf, seatOf };
}

/** Places the missing tokens around the Party token, or else by the first of their own roster who is on the map. */
async function placeMissing(scene: Scene.Implementation, members: readonly Actor.Implementation[], near: Token[]) {
  const { tokensOf, seatOf } = tokenFinder(scene, undefined);
  const allies = [
    ...members.flatMap((member) => tokensOf(member) ?? []),
    ...near.filter((token) => token.actor && seatOf(token, token.actor) !== GM_SEAT),
  ];
  const banner =
    near.find(isGroup) ?? scene.tokens.find((token) => isGroup(token) && !token.hidden && !isHostile(token));
  const remembered = memories();
  const wanted = members
    .filter((member) => !tokensOf(member))
    .map((actor) => {
      const seat = seatFor(claimsOn(actor.prototypeToken, actor, remembered.get(actor.uuid)));
      const point = allies.find((token) => token.actor && seatOf(token, token.actor) === seat);
      return { actor, beside: banner ?? point ?? allies[0] ?? near[0] };
    });
  await placeTokens(scene, wanted);
}

const isHostile = ({ disposition, actor }: Token) =>
  disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE && !actor?.hasPlayerOwner;

/** The rows that these members and tokens still lack in the encounter. Missing tokens are placed first. */
async function rowsFor(
  scene: Scene.Implementation,
  combat: Combat.Implementation | undefined,
  actors: readonly string[],
  chosen: readonly Token[] = [],
) {
  const members = actors.flatMap((uuid) => actorFrom(uuid) ?? []);
  const inEncounter = combat?.combatants.contents.flatMap(({ token }) => (token?.parent === scene ? token : [])) ?? [];
  await placeMissing(scene, members, [...chosen, ...inEncounter]);
  const { tokensOf } = tokenFinder(scene, combat);
  const listed = new Set(combat?.combatants.map(tokenUuidOf));
  return [...new Set([...members.flatMap((member) => tokensOf(member) ?? []), ...chosen])]
    .filter((token) => !listed.has(token.uuid) && !isGroup(token))
    .map(({ id: tokenId, actorId, hidden }) => ({ tokenId, actorId, sceneId: scene.id, hidden }));
}

export async function join({ combat: id, actors, ifRunning }: WriteOf<"join">): Promise<void> {
  const combat = game.combats.get(id);
  const scene = combat?.scene ?? combat?.combatants.find(({ token }) => !!token)?.token?.parent ?? canvas.scene;
  if (!combat || !scene || (ifRunning && !fightOf(combat))) return;
  const rows = await rowsFor(scene, combat, actors);
  if (rows.length > 0) await combat.createEmbeddedDocuments("Combatant", rows);
}

/** Makes the encounter, fills it, and begins TACT's fight. Whoever asked then starts the first turn. */
export async function startFight({ combat: _id, scene: sceneId, actors, tokens }: WriteOf<"startFight">) {
  const [scene, existing] = [game.scenes.get(sceneId), game.combats.get(_id)];
  if (!scene || (existing && (existing.started || fightOf(existing)))) return;
  const combatants = await rowsFor(
    scene,
    existing,
    actors,
    tokens.flatMap((uuid) => tokenFrom(uuid) ?? []),
  );
  const combat =
    existing ?? (await Combat.implementation.create({ _id, scene: sceneId, combatants }, { keepId: true }));
  if (!combat) throw new Error("Another package declined the encounter");
  if (existing && combatants.length > 0) await combat.createEmbeddedDocuments("Combatant", combatants);
  // The members now act for themselves.
  const banners = combat.combatants.filter(
    (row) => isGroup(row) && !!row.actor && partySystem().membersOf(row.actor).length > 0,
  );
  if (banners.length > 0)
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      banners.flatMap(({ id }) => id ?? []),
    );
  if (!isEnabled(combat)) await saveEncounter(combat, { enabled: true });
  await beginFight(combat);
}
