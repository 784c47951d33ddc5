import { isActor, numberAt, valueAt } from "../../compat/documents";
import { openHooks, settingOf } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { myTargets } from "../targets";
import { ignoreBystanders } from "./bystanders";

/** DCC and dcc-qol roll a weapon attack against the first target only. */
const weaponTarget = () => myTargets().slice(0, 1);

function speakerOf(card: object): Actor.Implementation | null {
  const [scene = null, token = null, actor = null] = ["scene", "token", "actor"].map((key) => {
    const id = valueAt(card, `speaker.${key}`);
    return typeof id === "string" ? id : null;
  });
  return ChatMessage.getSpeakerActor({ scene, token, actor, alias: undefined });
}

/** An XCC half-elf's backstab has the wrong speaker, but its card has the right actor's id. */
function attackerOf(card: object): Actor.Implementation | null {
  const [speaker, id] = [speakerOf(card), valueAt(card, "system.actorId")];
  return typeof id === "string" && id !== speaker?.id ? (game.actors.get(id) ?? speaker) : speaker;
}

/** DCC 0.66 does not say whether an attack hit, so work it out. With no AC, assume a hit. */
function misses(card: object, target: TokenDocument.Implementation | undefined): boolean {
  const flags = valueAt(card, "flags");
  const is = (flag: string) => flags instanceof Object && valueAt(flags, `dcc.${flag}`) === true;
  if (is("isFumble")) return true;
  // A backstab counts as a crit, but with dcc-qol it must still beat the AC.
  if (is("isCrit") && !(is("isBackstab") && game.modules.get("dcc-qol")?.active)) return false;
  const ac = target?.actor ? numberAt(target.actor, "system.attributes.ac.value") : null;
  const hitsAc = numberAt(card, "system.hitsAc");
  return ac !== null && hitsAc !== null && hitsAc < ac;
}

/** The ally that a friendly fire card says was hit, if the damage has not been applied yet. */
function struckByStrayShot(card: ChatMessage.Implementation): TokenDocument.Implementation | undefined {
  const flag = (path: string) => valueAt(card, `flags.${path}`);
  const tokens = canvas.scene?.tokens;
  if (flag("dccqol.isFriendlyFireCheck") && flag("dccqol.friendlyFireHit")) {
    return tokens?.get(String(flag("dccqol.targetTokenId")));
  }
  // DCC's card has the ally's name but no id, and a third roll only if there is damage.
  if (!flag("dcc.isFriendlyFire") || card.rolls.length < 3 || settingOf("dcc", "autoApplyDamage")) return undefined;
  const line = (target: string) => `>${game.i18n.format("DCC.FriendlyFireStrayShot", { target })}<`;
  const named = tokens?.filter(({ name }) => card.content.includes(line(name))) ?? [];
  return named.length === 1 ? named[0] : undefined;
}

/** These hooks run on the attacker's client, and before any damage is applied. */
export function watchAttacks(handlers: DamageHandlers): void {
  const spareBystanders = ignoreBystanders(handlers);
  openHooks.on(
    "dcc.modifyAttackRollTerms",
    (_terms, actor) => !isActor(actor) || handlers.mayAttack(actor, weaponTarget()),
  );
  openHooks.on("dcc.rollWeaponAttack", (_rolls, card) => {
    if (!(card instanceof Object)) return;
    const [attacker, targets] = [attackerOf(card), weaponTarget()];
    if (!attacker) return;
    handlers.attacked(attacker, targets, misses(card, targets[0]));
    const flags = valueAt(card, "flags");
    if (flags instanceof Object && valueAt(flags, "dcc.isMelee") !== true) spareBystanders(attacker, card);
  });
  Hooks.on("preCreateChatMessage", (card) => {
    const ally = struckByStrayShot(card);
    const attacker = ally && speakerOf(card);
    if (attacker) handlers.attacked(attacker, [ally], false);
  });
}
