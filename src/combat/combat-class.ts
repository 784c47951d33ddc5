import { isOurs } from "../compat/documents";
import { extendCombat } from "../compat/extend-class";
import { sendRequest } from "../socket/requests";
import { secondRuleSet } from "./second-rule-set";
import { sendToEncounter, notifyResult } from "../socket/send";
import { fightOf, isEnabled, readFight } from "../storage/fight";
import { compareTies } from "./tie-order";
import { isMoving, mayEndTurn, type TurnMove, useBaseClass } from "./turn-moves";

const awaitsBegin = (combat: Combat.Implementation) =>
  game.user.isGM && readFight(combat).state === "absent" && isEnabled(combat);

/** Sends a turn move to the referee. Returns false if Foundry should make it on this client. */
async function sendMove(combat: Combat.Implementation, move: TurnMove): Promise<boolean> {
  if (await secondRuleSet()?.moveTurn(combat, move)) return true;
  const mayAsk = game.user.isGM || (move === "nextTurn" && mayEndTurn(combat, game.user));
  if (!combat.id || !combat.started || !fightOf(combat) || isMoving(combat) || !mayAsk) return false;
  const reply = await sendRequest("turn", combat.id, { move, round: combat.round, row: combat.combatant?.id ?? null });
  if (!reply.ok && reply.reason === "noGM") return false;
  notifyResult(reply);
  return true;
}

/** Overrides the Combat methods that no hook can await or replace. */
export function overrideCombat(): void {
  extendCombat((Base) => {
    useBaseClass(Base);
    return class<Type extends Combat.SubType = Combat.SubType> extends Base<Type> {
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
        if (awaitsBegin(this)) return this.startCombat();
        return (await sendMove(this, "nextTurn")) ? this : super.nextTurn();
      }

      override async previousTurn(): Promise<this> {
        return (await sendMove(this, "previousTurn")) ? this : super.previousTurn();
      }

      override async nextRound(): Promise<this> {
        if (awaitsBegin(this)) return this.startCombat();
        return (await sendMove(this, "nextRound")) ? this : super.nextRound();
      }

      override async previousRound(): Promise<this> {
        return (await sendMove(this, "previousRound")) ? this : super.previousRound();
      }

      /** Foundry and other trackers call this without `this`. */
      protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
        return compareTies(a, b) || super._sortCombatants(a, b);
      }

      /** A macro or another tracker may begin a fight by writing its round. */
      protected override async _preUpdate(...args: Parameters<Combat["_preUpdate"]>): Promise<boolean | undefined> {
        const [changed, options] = args;
        if ((await super._preUpdate(...args)) === false) return false;
        if (!this.id || !changed.round || isOurs(options) || !awaitsBegin(this)) return undefined;
        if (!(await sendToEncounter(this.id, { type: "begin" })).ok) return false;
        // The index was counted before the benches left the tracker.
        changed.turn = 0;
        return undefined;
      }

      /** Resolves only once the fight is settled, so that a macro can await it. */
      override async delete(...args: Parameters<Combat["delete"]>): Promise<this | undefined> {
        const id = fightOf(this) && this.id;
        try {
          return await super.delete(...args);
        } finally {
          if (id) await sendToEncounter(id, { type: "settle" });
        }
      }

      /** The fight is copied out first, so that it settles even if the GM drops the moment that it is deleted. */
      protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
        if ((await super._preDelete(...args)) === false) return false;
        if (this.id && fightOf(this)) await sendToEncounter(this.id, { type: "expectDeletion" });
        return undefined;
      }
    };
  });
}
