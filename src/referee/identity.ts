import * as v from "valibot";
import { tokenFrom, tokenUuidOf } from "../compat/documents";
import { Command } from "../rules/tact/commands";
import { isUnique } from "../rules/tact/copies";
import type { Character, Fight } from "../rules/tact/fight";
import { OWNER } from "../rules/tact/remembering";
import { slotOf } from "../rules/tact/standing";
import { actorFrom } from "../combat/actors";
import { copiesOf } from "../combat/lookup";
import { setOwnership } from "../combat/reconcile/seating";
import { SavedFight } from "../storage/fight";
import { memories, rememberSeating } from "../storage/seating";
import { createdTokens, likelyCopiesOf, replacementOf } from "./token-moves";

/** Old token UUIDs, and the new. */
export type Moves = Map<string, string>;

const linkedTokensOf = (uuid: string) =>
  game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => actorLink && `Actor.${actorId ?? ""}` === uuid).map((each) => each.uuid),
  );

/** Adds the tokens of actors that are new to the fight, so that a referee who missed a move can still follow it. */
export function knownTokensFor({ characters }: Fight, known: SavedFight["knownTokens"] = []) {
  const actors = new Set(characters.filter(isUnique).flatMap(({ actor }) => actor ?? []));
  for (const { actor } of known) actors.delete(actor);
  return [...known, ...[...actors].map((actor) => ({ actor, tokens: linkedTokensOf(actor) }))];
}

function tokensMadeFor({ actor }: Character, { knownTokens }: SavedFight): string[] {
  const known = knownTokens?.find((each) => each.actor === actor);
  return known ? linkedTokensOf(known.actor).filter((uuid) => !known.tokens.includes(uuid)) : [];
}

/** The tokens that may now stand for a character, likeliest first. */
function candidatesFor(combat: Combat.Implementation, saved: SavedFight, character: Character): (string | undefined)[] {
  const token = tokenFrom(character.id);
  const isSameActor = (uuid: string | undefined) => {
    const actor = tokenFrom(uuid ?? "")?.actor;
    return !!actor && actor.uuid === (token?.actor?.uuid ?? character.actor);
  };
  const added = combat.combatants.map(tokenUuidOf).filter(isSameActor);
  const isHere = saved.state.characters.includes(character);
  if (!token) {
    const pasted = isUnique(character) ? [...copiesOf(character), ...createdTokens().filter(isSameActor)] : [];
    const copies = isHere ? likelyCopiesOf(character.id) : [];
    return [replacementOf(character.id), ...added, ...pasted, ...tokensMadeFor(character, saved), ...copies];
  }
  if (!isUnique(character)) return [];
  // A second token on the same scene is a copy. One on another scene means that the character has moved.
  return added.filter((uuid) => !isHere || tokenFrom(uuid ?? "")?.parent !== token.parent);
}

/** Characters whose token has been replaced: moved to another scene, cut and pasted, or swapped in their row. */
export function findMoves(combat: Combat.Implementation, saved: SavedFight): Moves {
  const fight = saved.state;
  const everyone = [...fight.characters, ...(fight.departed ?? []).map(({ character }) => character)];
  const taken = new Set(everyone.map(({ id }) => id));
  const moves: Moves = new Map();
  const isFree = (uuid: string | undefined): uuid is string =>
    uuid !== undefined && !taken.has(uuid) && !!tokenFrom(uuid)?.actor;
  function move({ id }: Character, candidates: (string | undefined)[]): void {
    const to = moves.has(id) ? undefined : candidates.find(isFree);
    if (to === undefined) return;
    moves.set(id, to);
    taken.add(to);
  }
  const hasStrangeRow = combat.combatants.some((row) => isFree(tokenUuidOf(row)));
  for (const character of everyone) {
    if (hasStrangeRow || !tokenFrom(character.id)) move(character, candidatesFor(combat, saved, character));
  }
  for (const slot of hasStrangeRow ? fight.slots : []) {
    const row = combat.combatants.get(slot.id);
    if (!row) continue;
    // The row may be pointed at the new token only after the old one has gone, and a replacement has stepped in.
    const lost = fight.departed?.findLast(
      ({ lostToken, slot: held, character }) =>
        lostToken && held === slot.id && character.actor?.endsWith(`.${row.actor?.id ?? ""}`),
    );
    const character = lost?.character ?? fight.characters.find((each) => slotOf(fight, each) === slot);
    const isSomeoneElse = everyone.some(
      (each) => each !== character && isUnique(each) && each.actor === row.actor?.uuid,
    );
    if (character && !isSomeoneElse) move(character, [tokenUuidOf(row)]);
  }
  return moves;
}

/** An unlinked token's actor has a UUID that starts with the token's. */
function renamed(uuid: string, moves: Moves): string {
  const token = uuid.split(".", 4).join(".");
  return (moves.get(token) ?? token) + uuid.slice(token.length);
}

function withNewTokens(data: object, moves: Moves): unknown {
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? renamed(value, moves) : value,
  );
}

/** Updates a command that was sent before the token moved. */
export const renamedIn = (command: Command, moves: Moves) =>
  moves.size > 0 ? v.parse(Command, withNewTokens(command, moves)) : command;

/** The saved fight with every old token UUID replaced, including those in the history and the event log. */
export function withMoves(saved: SavedFight, moves: Moves): SavedFight {
  if (moves.size === 0) return saved;
  const moved = v.parse(SavedFight, withNewTokens(saved, moves));
  for (const [from, to] of moves) {
    const character = moved.state.characters.find(({ id }) => id === to);
    const left = tokenFrom(from) ? [from] : [];
    if (character) character.copies = [...(character.copies ?? []).filter((id) => id !== to), ...left];
  }
  return moved;
}

/** The seat and the loan that are remembered for an unlinked token go with it. */
export async function moveMemories(moves: Moves): Promise<void> {
  for (const memory of moves.size > 0 ? memories().values() : []) {
    const actor = actorFrom(renamed(memory.actor, moves));
    if (!actor || actor.uuid === memory.actor) continue;
    await rememberSeating([{ ...memory, actor: actor.uuid }]);
    if (memory.loan) await setOwnership(actor, memory.loan.to, OWNER);
  }
}
