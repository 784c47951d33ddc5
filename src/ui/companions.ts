import { isSecret } from "../combat/lookup";
import type { Character } from "../rules/tact/fight";
import { companionsOf, isActive } from "../rules/tact/standing";
import type { ViewContext } from "./buttons";
import { tapOutButton } from "./leaving";
import { canControl, detailsButton, portraitOf } from "./portraits";
import { compactForGM, promptsFor } from "./prompts";

/** R38: template data for those who act alongside an Active character, each as a bench of one with its prompts. */
export function companionsBeside(viewContext: ViewContext, partner: Character) {
  const { fight, combat, begun } = viewContext;
  // Before Begin there is no saved fight for `isSecret` to read.
  const isShown = ({ id, concealed }: Character) => game.user.isGM || !(concealed || isSecret(combat, id));
  return companionsOf(fight, partner)
    .filter((each) => isActive(fight, each) && isShown(each))
    .map((each) => {
      const buttons = canControl(each) ? [detailsButton(), ...(begun ? [tapOutButton(viewContext, each)] : [])] : [];
      return {
        id: each.id,
        characters: [{ ...portraitOf(viewContext, each), buttons }],
        prompts: begun ? compactForGM(viewContext, each, promptsFor(viewContext, each)) : [],
      };
    });
}
