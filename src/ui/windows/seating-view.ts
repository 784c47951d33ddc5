import { claimsOn, players } from "../../combat/seats";
import { memories, type Memory } from "../../storage/seating";
import { tokenFrom } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { strengthOf } from "../../rules/tact/dealing";
import { type Character, GM_SEAT, UNASSIGNED } from "../../rules/tact/fight";
import { actorStateOf } from "../../rules/tact/game";
import { seatFor } from "../../rules/tact/claims";
import { foeSlotCount } from "../../rules/tact/slots";
import { hasDoor, isPlayerSeat, playerSeats, rosterOf } from "../../rules/tact/standing";
import type { ViewContext } from "../buttons";
import { portraitOf } from "../portraits";
import { keyOf } from "./live-window";

/** What the GM has ticked in the window. None of it is saved. */
export interface Choices {
  selected: Set<string>;
  /** The GM's own ticks, by user. A player with no entry is dealt in if online. */
  dealtIn: Map<string, boolean>;
  grant: boolean;
  loan: boolean;
}

const titleOf = (seat: string) =>
  isPlayerSeat(seat) ? (game.users.get(seat)?.name ?? localize("seating.gone")) : localize(`seating.${seat}`);

export function dealtIn({ dealtIn: chosen }: Choices): string[] {
  const nobodyOnline = !players().some(({ active }) => active);
  return players().flatMap(({ id, active }) => ((chosen.get(id) ?? (active || nobodyOnline)) ? id : []));
}

export const selectedIn = ({ fight }: ViewContext, { selected }: Choices) =>
  fight.characters.flatMap(({ id }) => (selected.has(id) ? id : []));

/** The selection, or else the Unassigned tray. */
export function toDeal(viewContext: ViewContext, choices: Choices): string[] {
  const selected = selectedIn(viewContext, choices);
  return selected.length > 0 ? selected : rosterOf(viewContext.fight, UNASSIGNED).map(({ id }) => id);
}

/** The seat that they will have in the next fight (R1), if it differs from their current one. */
function homeOf({ id, seat }: Character, remembered: Map<string, Memory>): string | undefined {
  const token = tokenFrom(id);
  const home = token?.actor ? seatFor(claimsOn(token, token.actor, remembered.get(token.actor.uuid))) : seat;
  return home === seat ? undefined : home;
}

function rowsOf(viewContext: ViewContext, seat: string, choices: Choices, remembered: Map<string, Memory>) {
  const roster = rosterOf(viewContext.fight, seat);
  return roster.map((character, index) => {
    const { name, img, hp, standing, standingIcon, standingName, badges } = portraitOf(viewContext, character);
    const { id } = character;
    const { owners, score } = actorStateOf(viewContext, character);
    const home = viewContext.begun ? homeOf(character, remembered) : undefined;
    return {
      ...{ id, name, img, hp, standing, standingIcon, badges, key: keyOf(id) },
      standingName: standing === "active" && !viewContext.begun ? localize("seating.opens") : standingName,
      selected: choices.selected.has(id),
      ordered: seat !== UNASSIGNED && { first: index === 0, last: index === roster.length - 1 },
      door: seat === GM_SEAT && { on: hasDoor(viewContext, character), possible: score !== null },
      home: home && { seat: home, title: titleOf(home) },
      unowned: isPlayerSeat(seat) && !owners.includes(seat),
    };
  });
}

export function seatingView(viewContext: ViewContext, choices: Choices) {
  const { fight, begun } = viewContext;
  const remembered = memories();
  const [dealing, receivers] = [toDeal(viewContext, choices), dealtIn(choices)];
  const selection = selectedIn(viewContext, choices).length;
  const seatOf = (seat: string) => {
    const user = game.users.get(seat);
    const rows = rowsOf(viewContext, seat, choices, remembered);
    return {
      ...{ seat, rows, title: titleOf(seat), takesSelection: selection > 0 },
      player: user && { offline: !user.active, dealtIn: receivers.includes(seat) },
      alone: isPlayerSeat(seat) && strengthOf(fight, seat) === 1,
      unowned: user ? rows.filter(({ unowned }) => unowned).length : 0,
      slots: seat === GM_SEAT && { count: foeSlotCount(fight), least: foeSlotCount(fight) === 1 },
    };
  };
  const seats = new Set([...players().map(({ id }) => id), ...playerSeats(fight)]);
  return {
    ...{ begun, selection, grant: choices.grant, loan: choices.loan },
    deal: {
      label: localize(selection > 0 ? "seating.dealSelected" : "seating.dealUnassigned", { count: dealing.length }),
      idle: dealing.length === 0,
    },
    seats: [UNASSIGNED, ...seats, GM_SEAT].map(seatOf),
  };
}
