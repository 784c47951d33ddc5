import { valueAt } from "../compat/documents";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { fights } from "../combat/lookup";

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
  /** For a deleted token: the one that took its place. */
  replacedBy?: string | undefined;
  paired: boolean;
}

let events: TokenEvent[] = [];

/** The tokens that were made while a fight was on, newest first. */
export const createdTokens = () => events.flatMap(({ kind, uuid }) => (kind === "created" ? uuid : [])).reverse();

export const replacementOf = (uuid: string) =>
  events.findLast((event) => event.kind === "deleted" && event.uuid === uuid)?.replacedBy;

function record(kind: TokenEvent["kind"], token: Token, replacedBy?: string): void {
  if (fights().length === 0 || !game.user.isGM) return void (events = []);
  const hp = token.actor && shownHp(token.actor, system().fields.hp);
  const likeness = [token.actorId, token.name, hp].join();
  const scene = token.parent?.id;
  const event: TokenEvent = { kind, uuid: token.uuid, scene, likeness, at: Date.now(), replacedBy, paired: false };
  const other = events.find((each) =>
    replacedBy === undefined
      ? !each.paired &&
        each.kind !== kind &&
        each.scene !== scene &&
        each.likeness === likeness &&
        event.at - each.at < MOVE_MS
      : each.uuid === replacedBy,
  );
  event.paired = other !== undefined || replacedBy !== undefined;
  if (other) {
    const [deleted, created] = kind === "deleted" ? [event, other] : [other, event];
    deleted.replacedBy = created.uuid;
    other.paired = true;
  }
  events = [...events, event].slice(-KEPT_EVENTS);
}

/** Foundry moves a token to another scene by creating one and deleting the other. These hooks pair the two. */
export function watchTokenMoves(): void {
  Hooks.on("createToken", (token) => record("created", token));
  Hooks.on("deleteToken", (token, options) => {
    const replacement = valueAt(options, `replacements.${token.id ?? ""}`);
    record("deleted", token, typeof replacement === "string" ? replacement : undefined);
  });
}
