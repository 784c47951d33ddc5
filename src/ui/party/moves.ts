import { sendToParty } from "../../party/send";
import type { SeatingCommand } from "../../referee/seating";
import { placedBefore } from "../../rules/tact/dealing";
import { UNASSIGNED } from "../../rules/tact/fight";
import { sendRequest } from "../../socket/requests";
import { notifyResult, send } from "../../socket/send";
import { type Board, dealtIn, isTicked, peersAmong, type Place, toDeal, TRAYS } from "./places";

// A character in the encounter is moved by the fight's commands, which can be undone and lent. Anyone else, by the party's.

const charactersIn = (places: readonly Place[]) => places.flatMap(({ character }) => character?.id ?? []);
const outsidersIn = (places: readonly Place[]) => places.flatMap(({ id, character }) => (character ? [] : id));

interface Terms {
  grant: boolean;
  loan: boolean;
}

const tickedTerms = ({ choices, encounter }: Board): Terms => ({
  grant: isTicked(choices, "tact-grant"),
  loan: isTicked(choices, "tact-loan") && encounter?.begun === true,
});

async function sendToEncounter({ encounter }: Board, command: SeatingCommand): Promise<boolean> {
  if (command.characters.length === 0) return true;
  return notifyResult(await sendRequest("seating", encounter?.combat.id ?? "none", command)).ok;
}

export function untick({ choices }: Board, places: readonly Place[]): void {
  for (const { id } of places) choices.selected.delete(id);
}

export async function setAvailability(board: Board, places: readonly Place[], state: "ready" | "reserve" | "away") {
  const actors = places.flatMap(({ member }) => member?.actor ?? []);
  if ((await sendToParty({ type: "availability", actors, state })).ok) untick(board, places);
}

/** `ahead` is whom they go just ahead of. */
export async function move(
  board: Board,
  places: readonly Place[],
  seat: string,
  ahead?: Place,
  terms = tickedTerms(board),
) {
  const tray = TRAYS.find((each) => each === seat);
  if (tray) return setAvailability(board, places, tray);
  const [characters, actors] = [charactersIn(places), outsidersIn(places)];
  const before = ahead && { before: ahead.id };
  if (!(await sendToEncounter(board, { type: "move", characters, seat, ...terms, ...(ahead?.character && before) })))
    return;
  const command = {
    type: "seat",
    actors,
    seat: seat === UNASSIGNED ? null : seat,
    grant: terms.grant,
    ready: true,
  } as const;
  if (actors.length === 0 || (await sendToParty({ ...command, ...(!ahead?.character && before) })).ok)
    untick(board, places);
}

export async function deal(board: Board): Promise<void> {
  const [places, seats, terms] = [toDeal(board), dealtIn(board), tickedTerms(board)];
  if (!(await sendToEncounter(board, { type: "deal", characters: charactersIn(places), seats, ...terms }))) return;
  const actors = outsidersIn(places);
  if (actors.length === 0 || (await sendToParty({ type: "deal", actors, seats, grant: terms.grant })).ok)
    untick(board, places);
}

export const peersOf = ({ places }: Board, place: Place) =>
  peersAmong(
    places.filter(({ seat }) => seat === place.seat),
    place,
  );

/** Puts `movers`, who are peers, just ahead of `before`, or last. */
export async function reorder(board: Board, movers: readonly Place[], before: Place | undefined): Promise<void> {
  const [first] = movers;
  if (!first) return;
  const idsOf = (places: readonly Place[]) => places.map(({ id }) => id);
  const { seat } = first;
  const order = placedBefore(idsOf(peersOf(board, first)), idsOf(movers), before?.id ?? null);
  if (first.character) await send(board.encounter?.combat.id ?? "none", { type: "reorder", seat, order });
  else await sendToParty({ type: "order", seat, order });
}
