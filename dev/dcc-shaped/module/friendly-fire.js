import { automates } from "./release.js";
import { damageThroughGM } from "./socket.js";

const roll = (formula) => new Roll(formula).evaluate();

const areAdjacent = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= canvas.dimensions.size;

/** Every token of the shooter's disposition counts, in whatever state. */
export function alliesBeside(target, actor) {
  const [shooter] = actor.getActiveTokens().map(({ document }) => document);
  const isAlly = (each) => each !== shooter && each.disposition === shooter?.disposition;
  const tokens = canvas.tokens.placeables.map(({ document }) => document);
  return tokens.filter((each) => each !== target && isAlly(each) && areAdjacent(each, target));
}

/** Half the missiles that miss a foe in melee stray toward an ally beside it, whether or not that ally is targeted. */
export async function strayShot(actor, target, { toHit, damage }) {
  const allies = automates("automateFriendlyFire") ? alliesBeside(target, actor) : [];
  if (allies.length === 0) return;

  const rolls = [await roll("1d100")];
  let content = game.i18n.localize("DCC.FriendlyFireSafe");
  if (rolls[0].total <= 50) {
    const ally = allies[(await roll(`1d${allies.length}`)).total - 1];
    content = game.i18n.format("DCC.FriendlyFireStrayShot", { target: foundry.utils.escapeHTML(ally.name) });
    rolls.push(await roll(`1d20${toHit}`));
    if (rolls[1].total >= ally.actor.system.attributes.ac.value) rolls.push(await roll(damage));
    // As in DCC, the damage goes before the card.
    if (rolls[2] && automates("autoApplyDamage")) await damageThroughGM(ally.actor, rolls[2].total);
  }
  const speaker = ChatMessage.getSpeaker({ actor });
  await ChatMessage.create({ speaker, rolls, content: `<p>${content}</p>`, flags: { "dcc.isFriendlyFire": true } });
}
