import { portraitOf as pictureOf, tokenFrom } from "../compat/documents";
import { localize } from "../compat/i18n";
import { type Character, GM_SEAT, type Standing } from "../rules/tact/fight";
import { actorStateOf, type View } from "../rules/tact/game";
import { isAtDoor, isHiddenFoe, standingOf } from "../rules/tact/standing";
import { actionButton } from "./buttons";
import { pausedConditionsOf } from "./conditions";
import { labelOf, numberOf } from "./numbering";
import { ordersText } from "./orders";

const STANDING_ICONS: Record<Standing, string> = {
  active: "fa-hand-fist",
  passive: "fa-hourglass-half",
  tapped: "fa-flag",
  incapacitated: "fa-bed",
  dead: "fa-skull",
};

export interface Badge {
  icon: string;
  text: string;
}

export const canControl = ({ seat }: Character) => game.user.isGM || seat === game.user.id;

export const detailsButton = () => ({ ...actionButton("details", "fa-scroll"), iconOnly: true });

/** Template data for a character in a list. HP and conditions are shown only to users who can open the sheet. */
export function portraitOf(view: View, character: Character) {
  const token = tokenFrom(character.id);
  const actor = token?.actor;
  const sees = canControl(character) || actor?.testUserPermission(game.user, "OBSERVER") === true;
  const { hp, maxHp, orders } = actorStateOf(view, character);
  const standing = standingOf(view.fight, character);
  const deciding = character.atDoor === "deciding";
  const role = game.user.isGM && character.seat === GM_SEAT ? actorStateOf(view, character).role : undefined;
  const { alongside } = character;
  const showsPartner = alongside !== undefined && (game.user.isGM || character.seat !== GM_SEAT);
  const badges: (Badge | false)[] = [
    isAtDoor(view, character) && !deciding && { icon: "fa-door-open", text: localize("door.title") },
    deciding && { icon: "fa-circle-question", text: localize("badge.deciding") },
    isHiddenFoe(view, character) && { icon: "fa-eye-slash", text: localize("badge.hidden") },
    role?.kind === "boss" && { icon: "fa-crown", text: localize("role.boss") },
    role?.kind === "held" && { icon: "fa-hand", text: localize("role.held", { wave: role.wave }) },
    showsPartner && { icon: "fa-link", text: localize("badge.alongside", { name: labelOf(alongside) }) },
    canControl(character) && orders !== null && { icon: "fa-scroll", text: ordersText(orders) },
    canControl(character) &&
      character.notes.length > 0 && { icon: "fa-note-sticky", text: character.notes.join(" · ") },
  ];
  return {
    id: character.id,
    name: labelOf(character.id),
    number: token && numberOf(token),
    img: pictureOf(token),
    hp: sees && hp !== null && standing !== "dead" ? localize("hp", { hp, max: maxHp ?? hp }) : "",
    standing,
    standingIcon: STANDING_ICONS[standing],
    standingName: localize(
      standing === "tapped" && character.surrendered ? "bench.surrendered" : `standing.${standing}`,
    ),
    paused: sees && actor ? pausedConditionsOf(actor) : [],
    badges: badges.filter((badge) => badge !== false),
  };
}
