import { inscriptionOf } from "../../party/journal";
import { hasBelongings } from "../../rules/party/graveyard";
import { isAlive } from "../../rules/party/members";
import { LIMITS } from "../../rules/tact/limits";
import { keyOf } from "../windows/live-window";
import type { Board } from "./places";

/** The latest death comes first. */
export function graveyardView({ party, world, members, choices }: Board) {
  const survivors = members.filter(isAlive);
  const seats = new Map(members.map(({ actor, seat }) => [actor, seat]));
  function heirsOf(actor: string, key: string) {
    const sheet = world.sheets.get(actor);
    if (!game.user.isGM || !sheet || !hasBelongings(sheet)) return [];
    const chosen =
      survivors.find((each) => each.actor === choices.fields.get(`tact-heir-${key}`)) ??
      survivors.find(({ seat, state }) => seat === seats.get(actor) && state === "ready");
    return survivors.map((each) => ({ id: each.actor, label: each.name, chosen: each === chosen }));
  }
  const graves = party.graves.toReversed().map((grave) => {
    const key = keyOf(grave.actor);
    return { ...grave, ...inscriptionOf(grave), key, heirs: heirsOf(grave.actor, key) };
  });
  return { graves, longest: LIMITS.noteLength, isSaved: game.journal.has(party.journal ?? "") };
}
