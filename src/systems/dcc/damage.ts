import { numberAt, valueAt } from "../../host/documents";
import { inCurrentMode } from "../../host/versions";
import type { Routes } from "../adapter";
import { HP } from "./fields";
import { inherited } from "./inherited";

export function catchDamage(routes: Routes): void {
  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    /** DCC works out the new HP before it awaits its card, so only here are two overlapping hits still two. */
    async applyDamage(damage: unknown, multiplier: unknown, ...rest: unknown[]): Promise<unknown> {
      const amount = Number(damage) * Number(multiplier);
      if (amount > 0 && routes.isInFight(this)) {
        await routes.hit(this, amount, () => void announceDamage(this, amount));
        return this;
      }
      return inherited(Base, this, "applyDamage", [damage, multiplier, ...rest]);
    }

    /** The Death Clock and auto-dead act on any update that shows 0 HP, and no option turns them off. */
    protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
      super._onUpdate(changed, options, userId);
      const hp = valueAt(changed, "system.attributes.hp");
      if (!game.user.isGM || (numberAt(changed, HP) ?? 1) > 0 || !routes.holds(this, options)) return;
      if (hp instanceof Object) Reflect.deleteProperty(hp, "value");
    }
  };
}

/** The card that DCC would have posted, in its own words. */
async function announceDamage(actor: Actor.Implementation, amount: number): Promise<void> {
  const flags: object = { dcc: { isApplyDamage: true } };
  await ChatMessage.implementation.create(
    inCurrentMode({
      speaker: ChatMessage.getSpeaker({ actor }),
      content: game.i18n.format("DCC.TakeDamage", { damage: String(amount) }),
      style: CONST.CHAT_MESSAGE_STYLES.EMOTE,
      sound: CONFIG.sounds.notification,
      flags,
    }),
  );
}
