import { localize } from "../../compat/i18n";
import { purseOf } from "../../rules/party/luck";
import { type Member, playerOf } from "../../rules/party/members";
import type { World } from "../../rules/party/world";
import { actionButton, priced, type Prompt } from "../buttons";
import { ownOffer } from "../luck";

/** R41: the question after a roll that failed between fights, for their player and the GM. */
export function luckPrompt(world: World, member: Member): Prompt | undefined {
  const [failedRoll, isMine] = [member.record.wound?.failedRoll, playerOf(member) === game.user.id];
  if (!failedRoll || !(isMine || game.user.isGM)) return undefined;
  const { name } = member;
  const own = ownOffer(purseOf(world, member), failedRoll);
  const rolled = localize(isMine ? "luck.youRolled" : "luck.rolled", { ...failedRoll, name });
  return {
    kind: "luck",
    icon: "fa-clover",
    text: own ? `${rolled} ${own.question}` : rolled,
    priced: true,
    buttons: [
      ...(own ? [priced(actionButton("burnLuck", "fa-clover", { name }), own.price)] : []),
      priced(actionButton("acceptDeath", "fa-skull", { name }), localize("luck.price.accept")),
      ...(game.user.isGM ? [actionButton("dismissRoll", "fa-xmark", { name })] : []),
    ],
  };
}
