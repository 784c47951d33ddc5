import { actorStateFrom } from "../../combat/snapshot";
import { localize } from "../../compat/i18n";
import { isDeadOnArrival } from "../../rules/tact/actor-states";
import { system } from "../../systems";
import { partySystem } from "../../systems/party";
import type { Board } from "./places";

/** Living characters who are not yet in the party, and can be dealt out together. */
export interface Recruits {
  id: string;
  label: string;
  actors: string[];
}

/** Each Party actor's members, and each folder's player characters. */
export function recruitsFor({ members }: Board): Recruits[] {
  const listed = new Set(members.map(({ actor }) => actor));
  const isFree = (actor: Actor.Implementation) =>
    !listed.has(actor.uuid) && system().kind(actor) !== "group" && !isDeadOnArrival(actorStateFrom(actor, undefined));
  const groupOf = (id: string, name: string, actors: readonly Actor.Implementation[]) =>
    actors.length > 0 ? { id, label: `${name} (${actors.length})`, actors: actors.map(({ uuid }) => uuid) } : [];

  const parties = game.actors
    .filter((actor) => system().kind(actor) === "group")
    .flatMap((party) => {
      const actors = partySystem()
        .membersOf(party)
        .flatMap((id) => game.actors.get(id) ?? []);
      return groupOf(party.id, party.name, actors.filter(isFree));
    });
  const characters = game.actors
    .filter((actor) => system().kind(actor) === "pc" && isFree(actor))
    .sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, undefined, { numeric: true }));
  const folders = [...new Set(characters.map(({ folder }) => folder))].flatMap((folder) => {
    const actors = characters.filter((actor) => actor.folder === folder);
    return groupOf(folder?.id ?? "unfiled", folder?.name ?? localize("party.unfiled"), actors);
  });
  return [...parties, ...folders];
}

export const shuffled = (actors: readonly string[]) =>
  actors
    .map((actor) => ({ actor, lot: CONFIG.Dice.randomUniform() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ actor }) => actor);
