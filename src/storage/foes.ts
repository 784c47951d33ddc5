import * as v from "valibot";
import { ours } from "../compat/documents";
import { all } from "../compat/promises";
import { FoeRole } from "../rules/tact/steps";
import { dataOf, FORMAT, read, readOrThrow, versioned } from "./reading";

type Token = TokenDocument.Implementation;

const StoredRole = versioned({ role: v.nullable(FoeRole) });

const readRole = ({ flags }: Token) => read(StoredRole, flags.tact?.foe);

export const roleOf = (token: Token) => dataOf(readRole(token))?.role ?? undefined;

/** One write for each scene, however large the wave. */
export async function saveRoles(changes: readonly { token: Token; role: FoeRole | null }[]): Promise<void> {
  for (const { token } of changes) readOrThrow(readRole(token));
  const updatesIn = (scene: Scene.Implementation) =>
    changes
      .filter(({ token }) => token.parent === scene)
      .map(({ token, role }) => ({ _id: token.id, "flags.tact.foe": { format: FORMAT, role } }));
  const scenes = new Set(changes.flatMap(({ token }) => token.parent ?? []));
  await all([...scenes].map((scene) => scene.updateEmbeddedDocuments("Token", updatesIn(scene), ours())));
}

const StoredFearless = versioned({ on: v.boolean() });

/** Every skeleton is as mindless as the next, so this is kept on the world actor that a token is a copy of. */
export const baseActorOf = ({ actorId, actor }: Token) => game.actors.get(actorId ?? "") ?? actor;

const readFearless = (token: Token) => read(StoredFearless, baseActorOf(token)?.getFlag("tact", "fearless"));

/** R39: whether this kind of creature never checks morale. */
export const isFearless = (token: Token) => dataOf(readFearless(token))?.on === true;

export async function saveFearless(token: Token, on: boolean): Promise<void> {
  readOrThrow(readFearless(token));
  await baseActorOf(token)?.update({ flags: { tact: { fearless: { format: FORMAT, on } } } }, ours());
}
