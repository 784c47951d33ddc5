import { secondRuleSet } from "../../foundry/second-rule-set";
import { lastAction, nameAction } from "./referee/undo";
import { send } from "./send";
import { keepsOrder } from "./state";
import { savedOf } from "./storage/encounter";

export function joinTact(): void {
  secondRuleSet.move = (combat, move) => {
    if (!combat.started || !keepsOrder(combat)) return undefined;
    return send(combat.id, { type: move === "nextTurn" ? "endTurn" : move, step: savedOf(combat)?.encounter.step });
  };
  secondRuleSet.lastAction = (combat) => {
    const action = lastAction(combat);
    return action && nameAction(action);
  };
}
