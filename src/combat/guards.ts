import { isOurs, isPlaceholder, tokenUuidOf } from "../compat/documents";
import { notify } from "../compat/i18n";
import { isUnique } from "../rules/tact/copies";
import { slotOf } from "../rules/tact/standing";
import { catchHpUpdate } from "./hp-updates";
import { send } from "../socket/send";
import { fightOf } from "../storage/fight";
import { copyRowFlag } from "../storage/token";

function slotBehind(row: Combatant.Implementation) {
  return fightOf(row.parent)?.slots.find(({ id }) => id === row.id);
}

const showsLivingCharacter = ({ parent, token }: Combatant.Implementation) =>
  fightOf(parent)?.characters.some(({ id, down }) => id === token?.uuid && down !== "dead") === true;

/** The rows that this client is deleting in one go. */
let deleting = new Set<string | null>();

/** R3: a character with extra rows loses only that turn, so the slot takes over from one of the others. */
async function removeRow(row: Combatant.Implementation): Promise<void> {
  const { parent: combat, token } = row;
  if (!combat.id || !token) return;
  const others = combat.combatants.filter((each) => each !== row && tokenUuidOf(each) === token.uuid);
  const batch = deleting;
  if (others.length > 0) await new Promise((resolve) => setTimeout(resolve));
  const kept = others.find(({ id }) => !batch.has(id));
  if (!kept) {
    await send(combat.id, { type: "remove", character: token.uuid });
    return;
  }
  const { initiative, name, img, group } = kept.toObject();
  await row.update({ initiative, name, img, group });
  await kept.delete();
}

/** Checks on other people's writes. They run on the writer's own client, before anything is saved. */
export function guardWrites(): void {
  Hooks.on("preUpdateActor", catchHpUpdate);

  // A benched token looks as if it were not in combat, so people add it again. An Active one gets an extra turn (R3).
  Hooks.on("preCreateCombatant", (row, _data, options) => {
    const { token, parent: combat } = row;
    const fight = isOurs(options) || isPlaceholder(row) ? undefined : fightOf(combat);
    if (!fight || !token?.actor) return true;
    const { uuid, actor } = token;
    const character = fight.characters.find(
      (each) => each.id === uuid || (isUnique(each) && each.actor === actor.uuid),
    );
    if (!character || (character.id === uuid && slotOf(fight, character) && game.user.isGM)) return true;
    notify("info", "notice.alreadyInFight", { name: token.name });
    if (character.id === uuid) return false;
    // The referee learns of a new linked token from its row, and then deletes the row.
    row.updateSource(copyRowFlag());
    return true;
  });

  // Systems write `defeated` a moment after a death, by when the row may be the newcomer's.
  // Monk's Combat Details writes it at 0 HP, on a placeholder too, and then marks that row's character dead.
  Hooks.on("preUpdateCombatant", (row, changed) => {
    if (changed.defeated && (slotBehind(row) || showsLivingCharacter(row))) changed.defeated = false;
  });
  if (["monks-combat-details", "monks-tokenbar"].some((id) => game.modules.get(id)?.active)) {
    void import("./monks").then(({ supportMonks }) => supportMonks());
  }

  // Deleting a row removes its character. The slot stays, for the replacement.
  Hooks.on("preDeleteCombatant", (row, options) => {
    if (isOurs(options)) return true;
    if (deleting.size === 0) setTimeout(() => (deleting = new Set()));
    deleting.add(row.id);
    if (!slotBehind(row)?.occupant) return true;
    void removeRow(row);
    return false;
  });
}
