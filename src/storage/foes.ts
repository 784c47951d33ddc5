import * as v from "valibot";
import { ours, valueAt } from "../compat/documents";
import { all } from "../compat/promises";
import { FoeRole } from "../rules/tact/steps";
import { dataOf, FORMAT, read, readOrThrow, versioned } from "./reading";

type Token = TokenDocument.Implementation;

const StoredRole = versioned({ role: v.nullable(FoeRole) });

const readRole = (token: Token) => read(StoredRole, valueAt(token, "flags.tact.foe"));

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
