import { send } from "../foundry/send";
import { fightOf } from "../foundry/storage/fight";
import { tokenFrom, tokenUuidOf } from "../host/documents";
import { onClick } from "./clicks";

/** Before Begin a character still has an ordinary row, and that is what is changed. */
function subjectOf(combatId: string, button: HTMLElement) {
  const character = button.closest<HTMLElement>("[data-character]")?.dataset.character ?? "";
  const combat = game.combats.get(combatId);
  const row =
    combat && !fightOf(combat) ? combat.combatants.find((each) => tokenUuidOf(each) === character) : undefined;
  return { character, row };
}

export function registerGMActions(): void {
  onClick("remove", async (combat, button) => {
    const { character, row } = subjectOf(combat, button);
    await (row ? row.delete() : send(combat, { type: "remove", character }));
  });
  onClick("reveal", async (combat, button) => {
    const { character, row } = subjectOf(combat, button);
    await tokenFrom(character)?.update({ hidden: false });
    await (row ? row.update({ hidden: false }) : send(combat, { type: "conceal", character, on: false }));
  });
  onClick("endCombat", (combat) => game.combats.get(combat)?.endCombat());
}
