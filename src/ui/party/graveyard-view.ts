import { dateOf } from "../../aftermath/facts";
import { causeOf } from "../../party/journal";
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
    const { actor, name, img, occupation, player, place, at, by, heir } = grave;
    const key = keyOf(actor);
    return {
      ...{ actor, key, name, img, by, heir, heirs: heirsOf(actor, key) },
      who: [occupation, player].filter(Boolean).join(" · "),
      death: [causeOf(grave), place, dateOf(at)].filter(Boolean).join(" · "),
    };
  });
  return { graves, longest: LIMITS.noteLength, isSaved: game.journal.has(party.journal ?? "") };
}
