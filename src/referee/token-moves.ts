import { tokenFrom, valueAt } from "../compat/documents";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { fights, findToken } from "../combat/lookup";
import { isLeader } from "../socket/leader";
import { enqueue, reportFailure } from "../socket/queue";
import { lookalikeFlag, lookalikeOf, movedFrom, movedFromFlag } from "../storage/token";
import { carryWounds, type Wounds, woundsOf } from "./token-wounds";

type Token = TokenDocument.Implementation;

/** A new token and a deleted one count as one move only if they come within this time of each other. */
const MOVE_MS = 10_000;

/** Enough for a whole fight's tokens to be moved at once. */
const KEPT_EVENTS = 2000;

interface TokenEvent {
  kind: "created" | "deleted";
  uuid: string;
  scene: string | null | undefined;
  /** The same for an unlinked token and a fresh copy of it. */
  likeness: string;
  at: number;
  /** Nothing but the move tells which new token such a character has. */
  isUnlinkedCharacter: boolean;
  /** For a deleted token: the one that took its place. */
  replacedBy?: string | undefined;
  paired: boolean;
  wounds: Wounds | undefined;
}

let events: TokenEvent[] = [];

/** The tokens that were made while a fight was on, newest first. */
export const createdTokens = () => events.flatMap(({ kind, uuid }) => (kind === "created" ? uuid : [])).reverse();

const deletionOf = (uuid: string) => events.findLast((event) => event.kind === "deleted" && event.uuid === uuid);

const allTokens = () => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** The pair that this tab saw, or else the one that the mover's tab wrote on the new token. */
export const replacementOf = (uuid: string) =>
  deletionOf(uuid)?.replacedBy ?? allTokens().find((token) => movedFrom(token) === uuid)?.uuid;

/** The last resort, for a deletion that this tab did not see: the mover may have dropped before it could write the pair. */
export const likelyCopiesOf = (uuid: string) =>
  deletionOf(uuid) ? [] : allTokens().flatMap((token) => (lookalikeOf(token).includes(uuid) ? token.uuid : []));

/** For a write that was decided just before its token was moved. */
export const movedActorOf = (uuid: string) => tokenFrom(replacementOf(uuid) ?? "")?.actor ?? undefined;

const likenessOf = ({ actor, actorId, name }: Token) =>
  [actorId, name, actor && shownHp(actor, system().fields.hp)].join();

/** The unlinked characters on other scenes that a new token may be a copy of. */
function originalsOf(token: Token): string[] {
  const likeness = likenessOf(token);
  return fights()
    .flatMap(({ fight }) => fight.characters.flatMap(({ id }) => tokenFrom(id) ?? []))
    .filter((each) => !each.actorLink && each.parent !== token.parent && likenessOf(each) === likeness)
    .map(({ uuid }) => uuid);
}

function eventOf(kind: TokenEvent["kind"], token: Token): TokenEvent {
  const { uuid, actorLink, parent } = token;
  const isUnlinkedCharacter = !actorLink && findToken(uuid) !== undefined;
  return {
    kind,
    uuid,
    scene: parent?.id,
    likeness: likenessOf(token),
    at: Date.now(),
    isUnlinkedCharacter,
    paired: false,
    wounds: woundsOf(token),
  };
}

const otherHalfOf = ({ kind, scene, likeness, at }: TokenEvent) =>
  events.find(
    (each) =>
      !each.paired &&
      each.kind !== kind &&
      each.scene !== scene &&
      each.likeness === likeness &&
      at - each.at < MOVE_MS,
  );

function record(event: TokenEvent): void {
  const { kind, replacedBy } = event;
  const other = replacedBy === undefined ? otherHalfOf(event) : events.find(({ uuid }) => uuid === replacedBy);
  event.paired = other !== undefined || replacedBy !== undefined;
  if (other) {
    const [deleted, created] = kind === "deleted" ? [event, other] : [other, event];
    deleted.replacedBy = created.uuid;
    other.paired = true;
  }
  events = [...events, event].slice(-KEPT_EVENTS);
}

function isWatching(): boolean {
  const watching = game.user.isGM && fights().length > 0;
  if (!watching) events = [];
  return watching;
}

/**
 * Foundry moves a token to another scene by creating one and deleting the other, in either order. These hooks pair them.
 * The mover's tab also marks the new token, for a referee who was reloading and saw neither.
 */
export function watchTokenMoves(): void {
  Hooks.on("preCreateToken", (token) => {
    if (!isWatching()) return;
    const [deleted, originals] = [otherHalfOf(eventOf("created", token)), originalsOf(token)];
    if (deleted?.isUnlinkedCharacter) token.updateSource(movedFromFlag(deleted.uuid));
    else if (originals.length > 0) token.updateSource(lookalikeFlag(originals));
  });
  Hooks.on("createToken", (token) => {
    if (isWatching()) record(eventOf("created", token));
  });
  Hooks.on("deleteToken", (token, options, userId) => {
    if (!isWatching()) return;
    const named = valueAt(options, `replacements.${token.id ?? ""}`);
    const event = { ...eventOf("deleted", token), replacedBy: typeof named === "string" ? named : undefined };
    record(event);
    if (!event.isUnlinkedCharacter) return;
    const [copy, last] = [events.find(({ uuid }) => uuid === event.replacedBy), event.wounds];
    // A replacement on the same scene is no move. It may be meant to have other HP, as when dnd5e ends a polymorph.
    const copied = copy?.scene === event.scene ? undefined : copy?.wounds;
    if (copy && copied && last && isLeader()) enqueue(() => carryWounds(copy.uuid, copied, last)).catch(reportFailure);
    if (userId !== game.user.id) return;
    tokenFrom(event.replacedBy ?? "")
      ?.update(movedFromFlag(event.uuid))
      .catch(reportFailure);
  });
}
