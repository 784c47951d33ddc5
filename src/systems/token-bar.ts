import { numberAt } from "../compat/documents";
import { extendActor } from "../compat/late-overrides";
import type { DamageHandlers } from "./adapter";
import { hpBonus } from "./hit-points";

/**
 * Turns "-3" on a token's bar into a hit, and "+3" into healing. Foundry clamps the value before it updates, so no hook
 * would see a hit at 0 HP. It also stores the shown HP, which would count an effect on HP twice.
 */
export function catchTokenBar(handlers: DamageHandlers, hpPath: () => string | null): void {
  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
          const path = `system.${attribute}${isBar ? ".value" : ""}`;
          const isHp = path === hpPath() && handlers.isInFight(this);
          if (isHp && isDelta && value !== 0) {
            await (value < 0 ? handlers.hit(this, -value) : handlers.heal(this, value));
            return this;
          }
          const bonus = isHp ? hpBonus(this, path) : 0;
          if (bonus === 0) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
          if (isDelta) return this;
          const shown = isBar ? Math.clamp(value, 0, numberAt(this, `system.${attribute}.max`) ?? Infinity) : value;
          await this.update(Object.fromEntries([[path, shown - bonus]]));
          return this;
        }
      },
  );
}
