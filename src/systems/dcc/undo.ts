import { isOurs, numberAt, ours, valueAt } from "../../compat/documents";
import { extendActor } from "../../compat/late-overrides";
import type { DamageHandlers } from "../adapter";
import { hpBonus, shownHp } from "../hit-points";
import { heldClocks, stopBleeding } from "./death-clock";
import { HP } from "./fields";
import { removeRollTheBody } from "./roll-the-body";

type ClockData = ReturnType<ActiveEffect.Implementation["toObject"]>;

/** The Death Clocks that a natural 1 removed, by actor, newest last. Undo restores them. */
const endedClocks = new Map<string, ClockData[][]>();

/** Runs before TACT writes HP, so that DCC does not mistake the write for a rescue or a fall. */
async function beforeOurWrite(actor: Actor.Implementation, stored: number, options: object): Promise<void> {
  const [wasUp, isUp] = [(shownHp(actor, HP) ?? 1) > 0, stored + hpBonus(actor, HP) > 0];
  const isUndo = valueAt(options, "tact.undo") === true;
  const ended = endedClocks.get(actor.uuid) ?? [];
  if (!wasUp && !isUp) foundry.utils.setProperty(options, "tact.held", true);
  else if (!wasUp) {
    if (!isUndo) endedClocks.set(actor.uuid, [...ended, heldClocks(actor).map((clock) => clock.toObject())]);
    // Remove the clock first, or DCC would take a point of Stamina and add a scar.
    await stopBleeding(actor);
    if (isUndo) await removeRollTheBody(actor);
  } else if (!isUp && isUndo) {
    const clocks = ended.pop() ?? [];
    if (clocks.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", clocks, { ...ours(), keepId: true });
  }
}

/** R30: Undo restores the Death Clock at no cost. This needs `_preUpdate`, since Foundry does not await hooks. */
export function keepClockThroughUndo(handlers: DamageHandlers): void {
  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
          if ((await super._preUpdate(...args)) === false) return false;
          const [changed, options] = args;
          const stored = numberAt(changed, HP);
          if (stored !== null && isOurs(options) && handlers.isInFight(this))
            await beforeOurWrite(this, stored, options);
          return undefined;
        }
      },
  );
}
