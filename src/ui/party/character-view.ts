import { actorFrom } from "../../combat/actors";
import { claimsOn } from "../../combat/claims";
import { numberAt, tokenFrom } from "../../compat/documents";
import { localize } from "../../compat/i18n";
import { reachesNextLevel } from "../../rules/party/experience";
import { type Member, playerOf } from "../../rules/party/members";
import { seatFor } from "../../rules/tact/claims";
import { type Character, GM_SEAT } from "../../rules/tact/fight";
import { actorStateOf } from "../../rules/tact/game";
import { isPlayerSeat } from "../../rules/tact/standing";
import type { Memories } from "../../storage/seating";
import { system } from "../../systems";
import { partySystem } from "../../systems/party";
import type { ViewContext } from "../buttons";
import { portraitOf } from "../portraits";
import { keyOf } from "../windows/live-window";
import { foeView } from "./foe-view";
import { lastingOf } from "./lasting-view";
import { type Board, isTray, type Place, titleOf } from "./places";

/** As in the tracker, a sheet's numbers are for those who run the character or can open it. */
const maySee = (member: Member, actor: Actor.Implementation) =>
  game.user.isGM || playerOf(member) === game.user.id || actor.testUserPermission(game.user, "OBSERVER");

function sheetView(member: Member | undefined) {
  const actor = member && actorFrom(member.actor);
  if (!member?.sheet || !actor) return {};
  const { sheet } = member;
  if (!maySee(member, actor)) return { about: sheet.occupation };
  const adapter = partySystem();
  const { hp, maxHp, score, experience } = sheet;
  const numbers = Object.entries(adapter.numbers).flatMap(([name, path]) => {
    const value = numberAt(actor, path);
    return value === null ? [] : localize(`party.number.${name}`, { value });
  });
  const next = experience && Number.isFinite(experience.next) ? `/${experience.next ?? ""}` : "";
  return {
    about: [sheet.occupation, adapter.weapon(actor)].filter(Boolean).join(" · "),
    hp: hp === null ? "" : localize("hp", { hp, max: maxHp ?? hp }),
    numbers: [
      ...(score === null ? [] : [`${system().scoreName()} ${score}`]),
      ...numbers,
      ...(experience ? [localize("party.number.experience", { value: `${experience.value}${next}` })] : []),
    ],
    levelsUp: reachesNextLevel(sheet),
  };
}

/** The seat that they will have in the next fight (R1), if it differs from their current one. */
function homeOf({ id, seat }: Character, remembered: Memories): string | undefined {
  const token = tokenFrom(id);
  const home = token?.actor ? seatFor(claimsOn(token, token.actor, remembered.get(token.actor.uuid))) : seat;
  return home === seat ? undefined : home;
}

function encounterView(encounter: ViewContext, character: Character, remembered: Memories) {
  const { name, img, hp, standing, standingName, badges } = portraitOf(encounter, character);
  const { seat } = character;
  const home = encounter.begun ? homeOf(character, remembered) : undefined;
  const label = encounter.begun ? standingName : standing === "active" && localize("seating.opens");
  return {
    ...{ name, img, hp, standing, badges },
    standingName: (isPlayerSeat(seat) || seat === GM_SEAT) && (label || (standing !== "passive" && standingName)),
    foe: seat === GM_SEAT && foeView(encounter, character),
    home: home && { seat: home, title: titleOf(home) },
    unowned: isPlayerSeat(seat) && !actorStateOf(encounter, character).owners.includes(seat),
  };
}

function outsideView({ encounter }: Board, { seat, member }: Place) {
  const actor = member && actorFrom(member.actor);
  const user = game.users.get(seat);
  return {
    name: member?.name,
    img: member?.sheet?.img ?? "icons/svg/mystery-man.svg",
    standing: member?.state,
    standingName: encounter?.begun === true && !isTray(seat) && localize("seating.outside.label"),
    unowned: !!user && !!actor && !actor.testUserPermission(user, "OWNER"),
  };
}

export interface Surroundings {
  remembered: Memories;
  onPoint: ReadonlySet<Member | undefined>;
  /** Those whom this character can be moved among. Empty if this user cannot order them. */
  peers: readonly Place[];
}

/** Template data for one character on the board. */
export function characterView(board: Board, place: Place, { remembered, onPoint, peers }: Surroundings) {
  const { id, seat, character, member } = place;
  const { encounter } = board;
  const own = member?.seat ?? null;
  return {
    ...sheetView(member),
    ...(encounter && character ? encounterView(encounter, character, remembered) : outsideView(board, place)),
    id,
    key: keyOf(id),
    selected: board.choices.selected.has(id),
    onPoint: !encounter?.begun && onPoint.has(member),
    ordered: peers.includes(place) && { first: peers[0] === place, last: peers.at(-1) === place },
    movable: game.user.isGM || peers.includes(place),
    owner: own !== null && own !== seat && (isTray(seat) || !!member?.record.cover) && titleOf(own),
    lasting: member ? lastingOf(board, member) : [],
  };
}
