import { tokenFrom } from "../compat/documents";

/** A world actor, or an unlinked token's own. */
export function actorFrom(uuid: string): Actor.Implementation | undefined {
  const actor = game.actors.get(uuid.replace(/^Actor\./, "")) ?? tokenFrom(uuid.replace(/\.Actor\.\w+$/, ""))?.actor;
  return actor?.uuid === uuid ? actor : undefined;
}

/** The actor that was recorded for a character. A linked actor outlives its token, and a token can be given another. */
export const actorOf = ({ character, actor }: { character: string; actor?: string | undefined }) =>
  actorFrom(actor ?? "") ?? tokenFrom(character)?.actor ?? undefined;
