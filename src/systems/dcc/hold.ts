import { deadStatus, isOurs, numberAt, valueAt } from "../../compat/documents";
import { extendActorNow } from "../../compat/extend-class";
import { notifyOnce } from "../../compat/i18n";
import type { DamageHandlers } from "../adapter";
import { shownHp } from "../hit-points";
import { DYING, HP } from "./fields";

/** How long the fallback listens. It can be short: a refused automatic death never waits for the server. */
const WATCH_MS = 100;

const warnGM = () => notifyOnce("warn", "dcc.holdFailed");

/**
 * The Death Clock, DCC's auto-dead and dcc-qol's auto-dead all run on a GM's client when an update shows 0 HP, and no
 * update option turns them off. So for someone with Death's Door, we delete HP from the diff before their hooks see it.
 */
export function holdAtZero(handlers: DamageHandlers): void {
  // DCC reads the stored HP, which can be 0 while an effect keeps the shown HP above 0.
  const isUp = (actor: Actor.Implementation) => handlers.isInFight(actor) && (shownHp(actor, HP) ?? 0) > 0;

  function hideZero(actor: Actor.Implementation, changed: object, options: object): boolean {
    if (!game.user.isGM || (numberAt(changed, HP) ?? 1) > 0) return false;
    if (!handlers.holds(actor, options) && !isUp(actor)) return false;
    const hp = valueAt(changed, "system.attributes.hp");
    return hp instanceof Object && Reflect.deleteProperty(hp, "value");
  }

  extendActorNow(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
          super._onUpdate(changed, options, userId);
          // No fallback for this GM's own write: a macro may set 0 HP and then the dead status on purpose (R25).
          const mayBeMacro = userId === game.user.id && !isOurs(options);
          if (hideZero(this, changed, options) && !mayBeMacro) refuseAutomaticDeath(this, handlers);
        }
      },
  );

  // Foundry does not promise that hooks get the same diff object. If HP is still in it, DCC has seen it too.
  Hooks.on("updateActor", (actor, changed, options) => {
    if (!hideZero(actor, changed, options)) return;
    warnGM();
    refuseAutomaticDeath(actor, handlers);
  });
}

/** The fallback: briefly blocks a dead or dying status on this actor, and the chat card that would announce it. */
function refuseAutomaticDeath(actor: Actor.Implementation, handlers: DamageHandlers): void {
  let refused = false;
  const onEffect = Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    const isFatal = statuses.has(deadStatus()) || statuses.has(DYING);
    // TACT saves its own deaths before it sets the status, so `holds` is false for those and they pass.
    if (parent?.uuid !== actor.uuid || !isFatal || !handlers.holds(actor)) return true;
    refused = true;
    warnGM();
    return false;
  });
  const onCard = Hooks.on("preCreateChatMessage", ({ speaker, rolls, flags }) => {
    const isPlain = rolls.length === 0 && !("tact" in flags) && !("dcc" in flags);
    return !(refused && isPlain && speaker.actor === actor.id);
  });
  // Stop once the fight is saved. That comes before the hit resolves, so a macro that awaited the hit is not blocked.
  const onSave = Hooks.on("updateCombat", stop);
  const timer = setTimeout(stop, WATCH_MS);

  function stop(): void {
    clearTimeout(timer);
    Hooks.off("preCreateActiveEffect", onEffect);
    Hooks.off("preCreateChatMessage", onCard);
    Hooks.off("updateCombat", onSave);
  }
}
