import { secondRuleSet } from "./second-rule-set";
import { sendToEncounter } from "./send";
import { fightOf, isEnabled, readFight } from "./storage/fight";

/** The moments that no hook can wait for or take over. */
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

    override async nextTurn(): Promise<this> {
      return (await secondRuleSet.move?.(this, "nextTurn")) ? this : super.nextTurn();
    }

    override async previousTurn(): Promise<this> {
      return (await secondRuleSet.move?.(this, "previousTurn")) ? this : super.previousTurn();
    }

    override async nextRound(): Promise<this> {
      return (await secondRuleSet.move?.(this, "nextRound")) ? this : super.nextRound();
    }

    override async previousRound(): Promise<this> {
      return (await secondRuleSet.move?.(this, "previousRound")) ? this : super.previousRound();
    }

    /** A macro that ends a fight can go straight on: by the time this resolves, the fight is settled. */
    override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
      const id = fightOf(this) && this.id;
      const deleted = await super.delete(...args);
      if (id && deleted) await sendToEncounter(id, { type: "settle" });
      return deleted;
    }

    /** The fight is copied out first, so that it settles even if the GM drops the moment that it is deleted. */
    protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
      if ((await super._preDelete(...args)) === false) return false;
      if (this.id && fightOf(this)) await sendToEncounter(this.id, { type: "expectDeletion" });
      return undefined;
    }
  };
}
