import type { Routes } from "./adapter";

/** Turns "-3" on a token's bar into a hit. The bar clamps before it updates, so at 0 HP no later step would see it. */
export function catchTokenBar(routes: Routes, hpPath: () => string | null): void {
  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
      const isHp = `system.${attribute}${isBar ? ".value" : ""}` === hpPath();
      if (!isHp || !isDelta || !(value < 0) || !routes.isInFight(this)) {
        return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      }
      await routes.hit(this, -value);
      return this;
    }
  };
}
