import { tokenFrom } from "../compat/documents";
import { groupBy } from "../rules/group-by";
import type { Sender } from "../rules/tact/commands";
import type { FightEvent } from "../rules/tact/events";
import type { Character, Fight, Standing } from "../rules/tact/fight";
import { findCharacter } from "../rules/tact/game";
import { standingOf } from "../rules/tact/standing";
import { actorFrom } from "./actors";
import { ownersOf } from "./seats";
import { fightOf } from "../storage/fight";

export interface Found {
  combat: Combat.Stored;
  fight: Fight;
  character: Character;
  standing: Standing;
}

export const currentSender = (): Sender => ({ userId: game.user.id, isGM: game.user.isGM });

export const fights = () =>
  game.combats.contents.flatMap((combat) => {
    const fight = fightOf(combat);
    return fight ? { combat, fight } : [];
  });

/** Someone who is in two fights, or has two tokens in one, counts as Active if they are Active anywhere. */
function find(among: (fight: Fight) => readonly Character[]): Found | undefined {
  const all = fights().flatMap(({ combat, fight }) =>
    among(fight).map((character) => ({ combat, fight, character, standing: standingOf(fight, character) })),
  );
  return all.find(({ standing }) => standing === "active") ?? all[0];
}

/** A character's other tokens in the encounter, for as long as they are linked to the same actor. */
export const copiesOf = ({ copies = [], actor }: Character) =>
  copies.filter((uuid) => tokenFrom(uuid)?.actor?.uuid === actor);

const tokenIndexes = new WeakMap<Fight, Map<string, { uuid: string; character: Character }[]>>();

/** Indexed, because every token on the map is looked up at every redraw. */
function withToken(fight: Fight, uuid: string): Character[] {
  const entriesOf = (character: Character) =>
    [character.id, ...(character.copies ?? [])].map((uuid) => ({ uuid, character }));
  const index = tokenIndexes.get(fight) ?? groupBy(fight.characters.flatMap(entriesOf), ({ uuid }) => uuid);
  tokenIndexes.set(fight, index);
  const listed = index.get(uuid)?.map(({ character }) => character) ?? [];
  return listed.filter((each) => each.id === uuid || copiesOf(each).includes(uuid));
}

export const findToken = (uuid: string) => find((fight) => withToken(fight, uuid));

let indexes = new WeakMap<Fight, Map<string | undefined, Character[]>>();

/** For when a token is linked, unlinked or given another actor. */
export const forgetActors = () => void (indexes = new WeakMap());

function byActor(fight: Fight): Map<string | undefined, Character[]> {
  const index = indexes.get(fight) ?? groupBy(fight.characters, ({ id }) => tokenFrom(id)?.actor?.uuid);
  indexes.set(fight, index);
  return index;
}

/** By UUID, since unlinked copies share an actor id. */
export const findActor = (actor: Actor.Implementation) => find((fight) => byActor(fight).get(actor.uuid) ?? []);

/** Whether a change to this actor may change someone in a fight: unlinked copies inherit from their base. */
export const bearsOnAFight = (actor: Actor.Implementation) =>
  findActor(actor) !== undefined ||
  fights().some(({ fight }) => fight.characters.some(({ id }) => tokenFrom(id)?.actorId === actor.id));

/** Calls back when an effect is added to, changed on or taken from someone in a fight. */
export function onEffectChange(listener: () => void): void {
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => {
      const actor = parent?.documentName === "Item" ? parent.parent : parent;
      if (actor && bearsOnAFight(actor)) listener();
    });
  }
}

/** Between fights, an event names an actor rather than a token. */
export const nameOf = (id: string | null) => (id === null ? undefined : (tokenFrom(id) ?? actorFrom(id))?.name);

/** R6: whether players are to hear nothing of this character. Their own are never secret from them. */
export function isSecret(combat: Combat.Implementation | null, id: string): boolean {
  const token = tokenFrom(id);
  if (!token) return !actorFrom(id);
  if (token.actor && ownersOf(token.actor).length > 0) return false;
  const fight = combat ? fightOf(combat) : undefined;
  const slot = fight?.slots.find(({ occupant }) => occupant === id);
  const row = slot && combat?.combatants.get(slot.id);
  const rowHidden = row?.hidden === true && row.tokenId === token.id;
  return token.hidden || rowHidden || (fight !== undefined && findCharacter(fight, id)?.concealed === true);
}

const FOR_THE_GM = new Set<FightEvent["type"]>([
  "hitDropped",
  "sideBeaten",
  "foundDown",
  "hadNoHp",
  "moraleDue",
  "moraleRolled",
]);

/** Undoing one of these would tell the players what the GM is planning. */
const UNDONE_IN_SECRET = new Set(["setRole", "rollMorale", "surprise"]);

/** R6: whether an event is kept from the players, in chat and in hooks alike. */
function isForGM(combat: Combat.Implementation | null, event: FightEvent): boolean {
  if (event.type === "undone" && UNDONE_IN_SECRET.has(event.action)) return true;
  const others = event.type === "undone" ? event.leftAlone.map(({ character }) => character) : [];
  const named = ["character" in event ? event.character : null, ...others];
  return FOR_THE_GM.has(event.type) || named.some((id) => id !== null && isSecret(combat, id));
}

/** The users who may hear of an event, or null for everyone. Standing orders are between their player and the GM. */
export function audienceOf(combat: Combat.Implementation | null, event: FightEvent): string[] | null {
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  if (event.type !== "orderObeyed") return isForGM(combat, event) ? gms : null;
  const fight = combat ? fightOf(combat) : undefined;
  const player = game.users.get((fight && findCharacter(fight, event.character)?.seat) ?? "");
  return player ? [...gms, player.id] : gms;
}
