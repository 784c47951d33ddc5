import { deadStatus, numberAt, valueAt } from "../../host/documents";
import { notifyOnce } from "../../host/words";
import type { Routes } from "../adapter";
import { HP } from "./fields";

/** Long enough for an auto-dead that is already under way to finish. It never waits on the server once refused. */
const AUTO_DEAD_MS = 100;

/**
 * The Death Clock and both auto-deads, DCC's and dcc-qol's, act on a GM's client on any update that shows 0 HP, and
 * no option turns them off. So for someone at Death's Door, that number is taken out of the update before they see it.
 */
export function holdAtZero(routes: Routes): void {
  function hideZero(actor: Actor.Implementation, changed: object, options: object): boolean {
    if (!game.user.isGM || (numberAt(changed, HP) ?? 1) > 0 || !routes.holds(actor, options)) return false;
    const hp = valueAt(changed, "system.attributes.hp");
    return hp instanceof Object && Reflect.deleteProperty(hp, "value");
  }

  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
      super._onUpdate(changed, options, userId);
      hideZero(this, changed, options);
    }
  };

  // Foundry does not promise that hooks get the same object. If the number is still here, others have seen it too.
  Hooks.on("updateActor", (actor, changed, options) => {
    // Hiding it now is in time for the Death Clock, which awaits before it looks, but not for auto-dead.
    if (!hideZero(actor, changed, options)) return;
    notifyOnce("warn", "dcc.holdFailed");
    refuseAutoDead(actor, routes);
  });
}

/** For a moment, refuses this actor the dead status, and then the plain card that would announce it. */
function refuseAutoDead(actor: Actor.Implementation, routes: Routes): void {
  let refused = false;
  const onEffect = Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    // A death that TACT has ruled is saved first, and ends the hold.
    if (parent?.uuid !== actor.uuid || !statuses.has(deadStatus()) || !routes.holds(actor)) return true;
    refused = true;
    return false;
  });
  const onCard = Hooks.on("preCreateChatMessage", ({ speaker, rolls, flags }) => {
    const isPlain = rolls.length === 0 && !("tact" in flags) && !("dcc" in flags);
    return !(refused && isPlain && speaker.actor === actor.id);
  });
  setTimeout(() => {
    Hooks.off("preCreateActiveEffect", onEffect);
    Hooks.off("preCreateChatMessage", onCard);
  }, AUTO_DEAD_MS);
}
