import { deadStatus, isOurs, numberAt, valueAt } from "../../compat/documents";
import { notifyOnce } from "../../compat/i18n";
import type { DamageHandlers } from "../adapter";
import { shownHp } from "../hit-points";
import { DYING, HP } from "./fields";

/** Ample for an automatic death to run its course: once refused, it never waits on the server. */
const WATCH_MS = 100;

const tellGM = () => notifyOnce("warn", "dcc.holdFailed");

/**
 * The Death Clock and both auto-deads, DCC's and dcc-qol's, act on a GM's client on any update that shows 0 HP, and
 * no option turns them off. So for someone at Death's Door, that number is taken out of the update before they see it.
 */
export function holdAtZero(handlers: DamageHandlers): void {
  // DCC goes by the stored HP, which an effect's bonus can leave at 0 for someone who is still up.
  const isUp = (actor: Actor.Implementation) => handlers.isInFight(actor) && (shownHp(actor, HP) ?? 0) > 0;

  function hideZero(actor: Actor.Implementation, changed: object, options: object): boolean {
    if (!game.user.isGM || (numberAt(changed, HP) ?? 1) > 0) return false;
    if (!handlers.holds(actor, options) && !isUp(actor)) return false;
    const hp = valueAt(changed, "system.attributes.hp");
    return hp instanceof Object && Reflect.deleteProperty(hp, "value");
  }

  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
      super._onUpdate(changed, options, userId);
      // A GM's macro may write 0 HP and go straight on to the dead status, and means it (R25).
      const mayBeMacro = userId === game.user.id && !isOurs(options);
      if (hideZero(this, changed, options) && !mayBeMacro) refuseAutomaticDeath(this, handlers);
    }
  };

  // Foundry does not promise that hooks get the same object. If the number is still here, others have seen it too.
  Hooks.on("updateActor", (actor, changed, options) => {
    if (!hideZero(actor, changed, options)) return;
    tellGM();
    refuseAutomaticDeath(actor, handlers);
  });
}

/** The fallback. For a moment, it refuses this actor death or a clock, and then the plain card that would announce it. */
function refuseAutomaticDeath(actor: Actor.Implementation, handlers: DamageHandlers): void {
  let refused = false;
  const onEffect = Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    const isFatal = statuses.has(deadStatus()) || statuses.has(DYING);
    // A death that TACT has ruled is saved first, and ends the hold.
    if (parent?.uuid !== actor.uuid || !isFatal || !handlers.holds(actor)) return true;
    refused = true;
    tellGM();
    return false;
  });
  const onCard = Hooks.on("preCreateChatMessage", ({ speaker, rolls, flags }) => {
    const isPlain = rolls.length === 0 && !("tact" in flags) && !("dcc" in flags);
    return !(refused && isPlain && speaker.actor === actor.id);
  });
  // The referee saves the fight before it reports a hit as settled, so whatever waited for the hit is let by.
  const onSave = Hooks.on("updateCombat", stop);
  const timer = setTimeout(stop, WATCH_MS);

  function stop(): void {
    clearTimeout(timer);
    Hooks.off("preCreateActiveEffect", onEffect);
    Hooks.off("preCreateChatMessage", onCard);
    Hooks.off("updateCombat", onSave);
  }
}
