import { players } from "../../combat/seats";
import { tokenFrom } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { currentParty } from "../../party/world";
import { type Member, membersOf, playerOf } from "../../rules/party/members";
import type { PartyView } from "../../rules/party/world";
import { type Character, UNASSIGNED } from "../../rules/tact/fight";
import { isPlayerSeat } from "../../rules/tact/standing";
import type { ViewContext } from "../buttons";

/** What this user has ticked or typed on the board. None of it is saved. */
export interface Choices {
  tab: "party" | "graveyard";
  selected: Set<string>;
  /** The GM's own ticks, by user. A player with no entry is dealt in if online. */
  dealtIn: Map<string, boolean>;
  /** The value of each other field that has been changed, by its id. A ticked box is "on". */
  fields: Map<string, string>;
}

/** Someone on the board: a character in the encounter, a member of the party, or both. */
export interface Place {
  /** Their token's UUID if they are in the encounter, or else their actor's. */
  id: string;
  /** A seat, or one of `TRAYS`. */
  seat: string;
  character?: Character;
  member?: Member | undefined;
}

export interface Board extends PartyView {
  members: Member[];
  /** In the order that they are shown. */
  places: Place[];
  encounter: ViewContext | undefined;
  choices: Choices;
}

export const TRAYS = ["reserve", "away"] as const;

export const isTray = (seat: string) => TRAYS.some((tray) => tray === seat);

const isSittingOut = (member: Member | undefined) => !!member?.seat && playerOf(member) === null;

function seatOutside(member: Member): string {
  if (member.state === "reserve" || member.state === "away") return member.state;
  return playerOf(member) ?? member.seat ?? UNASSIGNED;
}

export function readBoard(encounter: ViewContext | undefined, choices: Choices): Board {
  const view = currentParty();
  const members = membersOf(view);
  const byActor = new Map(members.map((member) => [member.actor, member]));
  const inside = (encounter?.fight.characters ?? [])
    .map((character) => {
      const member = byActor.get(tokenFrom(character.id)?.actor?.uuid ?? "");
      return { id: character.id, seat: character.seat, character, member };
    })
    // R6: players are shown no foe. R34: those who sit out stay under their own player's name.
    .filter(
      ({ seat, member }) => isPlayerSeat(seat) || (game.user.isGM && !(seat === UNASSIGNED && isSittingOut(member))),
    );
  const shown = new Set(inside.map(({ member }) => member));
  const outside = members
    .filter((member) => !shown.has(member) && member.state !== "dead")
    .map((member) => ({ id: member.actor, seat: seatOutside(member), member }));
  return { ...view, members, places: [...inside, ...outside], encounter, choices };
}

export function titleOf(seat: string): string {
  if (isTray(seat)) return localize(`party.state.${seat}`);
  return isPlayerSeat(seat) ? (game.users.get(seat)?.name ?? localize("seating.gone")) : localize(`seating.${seat}`);
}

export const isTicked = ({ fields }: Choices, id: string) => fields.get(id) === "on";

export const selectedOn = ({ places, choices }: Board) => places.filter(({ id }) => choices.selected.has(id));

/** The selection, or else the Unassigned tray. */
export function toDeal(board: Board): Place[] {
  const selected = selectedOn(board);
  const dealt = selected.length > 0 ? selected : board.places.filter(({ seat }) => seat === UNASSIGNED);
  return dealt.filter(({ member }) => member?.state !== "gone");
}

export function dealtIn({ choices, party }: Board): string[] {
  const present = players().filter(({ id }) => !party.absent.some(({ seat }) => seat === id));
  const nobodyOnline = !present.some(({ active }) => active);
  return players().flatMap((user) =>
    (choices.dealtIn.get(user.id) ?? (present.includes(user) && (user.active || nobodyOnline))) ? user.id : [],
  );
}

/** Those whose order is set together with this one's: the seat's characters in the encounter, or its own outside it. */
export const peersAmong = (roster: readonly Place[], { character }: Place) =>
  roster.filter((each) => (character ? each.character : !each.character && each.member?.seat === each.seat));
