import { needsRoll, type Offer, type Power } from "../../rules/tactics";
import { sheetIn } from "../../chat/tactics/lines";
import { actorOf, isSecret, nameOf } from "../characters";
import { withAdvantage } from "../next-roll";
import { localize } from "../i18n";
import { commandButton, type ViewContext } from "./buttons";

/** A Reaction aimed at an enemy answers whoever set it off; any other helps whoever it happened to. */
function targetFor({ targets, trigger }: Power, { subject, cause }: Offer): string[] {
  if (targets === "self") return [];
  return [targets === "enemy" && trigger?.who !== "enemy" ? (cause ?? subject) : subject];
}

/** The Reactions that this user could use now. None blocks anyone, and none has a timer. */
export function offersFor(viewContext: ViewContext, matches: (offer: Offer) => boolean = () => true) {
  const { combat, state } = viewContext;
  return state.encounter.offers.filter(matches).flatMap((offer) => {
    const { id, character, subject } = offer;
    const power = sheetIn(state, character)?.powers.find((each) => each.id === offer.power);
    if (!power || !actorOf(character)?.isOwner || (!game.user.isGM && isSecret(combat, subject))) return [];
    const command = {
      type: "usePower",
      character,
      power: power.id,
      offer: id,
      targets: targetFor(power, offer),
      ...withAdvantage(character, needsRoll(power)),
    } as const;
    const trigger = localize(`Describe.Trigger.${power.trigger?.event ?? "other"}`, { who: nameOf(subject) });
    return {
      text: localize("Panel.offer", { name: nameOf(character), trigger }),
      buttons: [
        commandButton(viewContext, "fa-bolt", power.name, command),
        commandButton(viewContext, "fa-xmark", localize("Button.decline"), { type: "declineOffer", offer: id }),
      ],
    };
  });
}
