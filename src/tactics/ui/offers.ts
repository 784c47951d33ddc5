import { needsRoll, type Offer, type Power } from "../../rules/tactics";
import { sheetIn } from "../foundry/cards/lines";
import { actorOf, isSecret, nameOf } from "../foundry/characters";
import { withAdvantage } from "../foundry/next-roll";
import { say } from "../words";
import { commandButton, type Sight } from "./buttons";

/** A Reaction aimed at an enemy answers whoever set it off; any other helps whoever it happened to. */
function targetFor({ targets, trigger }: Power, { subject, cause }: Offer): string[] {
  if (targets === "self") return [];
  return [targets === "enemy" && trigger?.who !== "enemy" ? (cause ?? subject) : subject];
}

/** The Reactions that this user could use now. None blocks anyone, and none has a timer. */
export function offersFor(sight: Sight, matches: (offer: Offer) => boolean = () => true) {
  const { combat, state } = sight;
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
    const trigger = say(`Describe.Trigger.${power.trigger?.event ?? "other"}`, { who: nameOf(subject) });
    return {
      text: say("Panel.offer", { name: nameOf(character), trigger }),
      buttons: [
        commandButton(sight, "fa-bolt", power.name, command),
        commandButton(sight, "fa-xmark", say("Button.decline"), { type: "declineOffer", offer: id }),
      ],
    };
  });
}
