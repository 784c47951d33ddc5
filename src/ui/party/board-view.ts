import { players } from "../../combat/seats";
import { localize } from "../../compat/i18n";
import { isAlive, onPoint, replacementFor } from "../../rules/party/members";
import { GM_SEAT, UNASSIGNED } from "../../rules/tact/fight";
import { LIMITS } from "../../rules/tact/limits";
import { foeSlotCount } from "../../rules/tact/slots";
import { isPlayerSeat } from "../../rules/tact/standing";
import { endings } from "../../storage/endings";
import { memories } from "../../storage/seating";
import { characterView, type Surroundings } from "./character-view";
import { wavesView } from "./foe-view";
import { graveyardView } from "./graveyard-view";
import { groupsOutside } from "./latecomers";
import {
  type Board,
  dealtIn,
  isTicked,
  isTray,
  peersAmong,
  type Place,
  selectedOn,
  titleOf,
  toDeal,
  TRAYS,
} from "./places";
import { recruitsFor } from "./recruits";

const HAND_SIZES = [1, 2, 3, 4, 5, 6];

/** The options of a select, of which the one that this user last picked is chosen, or else the first. */
function optionsOf({ choices }: Board, id: string, options: readonly { id: string; label: string }[]) {
  const chosen = options.find((option) => option.id === choices.fields.get(id)) ?? options[0];
  return options.map((option) => ({ id: option.id, label: option.label, chosen: option === chosen }));
}

function absenceView({ party }: Board, seat: string) {
  const absence = party.absent.find((each) => each.seat === seat);
  if (!absence) return undefined;
  const optionFor = (id: string | null) => ({
    id: id ?? "",
    label: id === null ? localize("party.sitsOut") : localize("party.lentTo", { name: titleOf(id) }),
    chosen: id === absence.lentTo,
  });
  const borrowers = players().filter(({ id }) => !party.absent.some((each) => each.seat === id));
  return { text: optionFor(absence.lentTo).label, options: [null, ...borrowers.map(({ id }) => id)].map(optionFor) };
}

const canFight = ({ character, member }: Place) =>
  character ? character.down !== "dead" && !character.tapped : member?.state === "ready";

function seatView(board: Board, seat: string, shared: Omit<Surroundings, "peers">) {
  const { isGM, id: me } = game.user;
  const { encounter } = board;
  const user = game.users.get(seat);
  const roster = board.places.filter((place) => place.seat === seat);
  const isOrdered = seat !== UNASSIGNED && !isTray(seat) && (isGM || seat === me);
  const [inside, outside] = [roster.find((each) => each.character), roster.find((each) => !each.character)].map(
    (first) => (first && isOrdered ? peersAmong(roster, first) : []),
  );
  const rows = roster.map((place) =>
    characterView(board, place, { ...shared, peers: (place.character ? inside : outside) ?? [] }),
  );
  const absence = absenceView(board, seat);
  const fighters = roster.filter((place) => canFight(place) && (!encounter?.begun || place.character));
  const spare = isGM && user && replacementFor(board.members, seat);
  return {
    ...{ seat, rows, absence, title: titleOf(seat), isWide: !isPlayerSeat(seat) || isTray(seat) },
    player: user && { offline: !user.active, dealtIn: dealtIn(board).includes(seat) },
    spare: spare && spare.name,
    alone: isGM && user && !absence && fighters.length === 1,
    unowned: isGM && user ? rows.filter(({ unowned }) => unowned).length : 0,
    waves: encounter && seat === GM_SEAT && wavesView(encounter),
    slots: encounter &&
      seat === GM_SEAT && { count: foeSlotCount(encounter.fight), least: foeSlotCount(encounter.fight) === 1 },
  };
}

function seatsView(board: Board) {
  const { isGM } = game.user;
  const taken = new Set(board.places.map(({ seat }) => seat));
  const ifTaken = (seat: string) => (taken.has(seat) ? seat : []);
  const playing = players().flatMap(({ id }) =>
    isGM || board.party.absent.some(({ seat }) => seat === id) ? id : ifTaken(id),
  );
  const foes = isGM && board.encounter ? GM_SEAT : [];
  const departed = [...taken].filter((seat) => isPlayerSeat(seat) && !isTray(seat));
  const shared = { remembered: memories(), onPoint: new Set(onPoint(board.members)) };
  const seats = new Set([ifTaken(UNASSIGNED), playing, departed, foes, TRAYS.flatMap(ifTaken)].flat());
  return [...seats].map((seat) => seatView(board, seat, shared));
}

function selectionView(board: Board) {
  const selected = selectedOn(board);
  const members = selected.flatMap(({ member }) => (member && isAlive(member) ? member : []));
  const [only] = selected.length === 1 ? members : [];
  return (
    selected.length > 0 && {
      count: selected.length,
      hasMembers: members.length > 0,
      canJoin: !!board.encounter && selected.some(({ character }) => !character),
      note: only && { actor: only.actor, name: only.name, words: only.record.note ?? "", longest: LIMITS.noteLength },
    }
  );
}

function gmView(board: Board) {
  const { encounter, choices } = board;
  const [selection, count] = [selectionView(board), toDeal(board).length];
  const recruits = recruitsFor(board);
  const sizes = HAND_SIZES.map((most) => ({ id: String(most), label: localize("party.upTo", { count: most }) }));
  return {
    selection,
    canStart: !(encounter?.combat ?? game.combat)?.started,
    hasAftermath: endings().aftermaths.length > 0,
    grant: isTicked(choices, "tact-grant"),
    loan: isTicked(choices, "tact-loan"),
    deal: {
      label: localize(selection ? "seating.dealSelected" : "seating.dealUnassigned", { count }),
      idle: count === 0,
    },
    recruits: recruits.length > 0 && {
      groups: optionsOf(board, "tact-recruits", recruits),
      sizes: optionsOf(board, "tact-most", [{ id: "", label: localize("party.dealAll") }, ...sizes]),
      shuffle: isTicked(choices, "tact-shuffle"),
    },
    groups: encounter && optionsOf(board, "tact-outside", groupsOutside(board, encounter)),
  };
}

export function boardView(board: Board) {
  const { isGM } = game.user;
  const { tab } = board.choices;
  const tabs = [
    { name: "party", label: localize("party.name") },
    { name: "graveyard", label: `${localize("party.grave.title")} (${board.party.graves.length})` },
  ].map((each) => ({ ...each, chosen: each.name === tab }));
  if (tab === "graveyard") return { isGM, tabs, graveyard: graveyardView(board) };
  const begun = board.encounter?.begun === true;
  const leaders = onPoint(board.members);
  const point = players().flatMap(({ id }) => leaders.find(({ seat }) => seat === id)?.name ?? []);
  return {
    ...{ isGM, tabs, begun, seats: seatsView(board) },
    point: !begun && point.length > 0 && localize("party.pointNames", { names: point.join(", ") }),
    ...(isGM && gmView(board)),
  };
}
