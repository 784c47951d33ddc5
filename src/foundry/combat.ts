import { sendToEncounter } from "./send";
import { fightOf, isEnabled, readFight } from "./storage/fight";

/** The two moments that no hook can wait for. */
export function extendCombat(): void {
  const Base: typeof Combat = CONFIG.Combat.documentClass;
  CONFIG.Combat.documentClass = class<Type extends Combat.SubType = Combat.SubType> extends Base<Type> {
    /** The benches must be gone from the tracker before the first turn starts. */
    override async startCombat(): Promise<this> {
      const { id } = this;
      if (!id || !game.user.isGM || !isEnabled(this)) return super.startCombat();
      const reply = await sendToEncounter(id, { type: "begin" });
      if (!reply.ok) return readFight(this).state === "unreadable" ? super.startCombat() : this;
      try {
        return await super.startCombat();
      } finally {
        if (!this.started) await sendToEncounter(id, { type: "takeBackBegin" });
      }
    }

    /** The fight is copied out first, so that it settles even if the GM drops the moment that it is deleted. */
    protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
      if ((await super._preDelete(...args)) === false) return false;
      if (this.id && fightOf(this)) await sendToEncounter(this.id, { type: "expectDeletion" });
      return undefined;
    }
  };
}
