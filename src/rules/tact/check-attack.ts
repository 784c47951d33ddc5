import type { Command, Sender } from "./commands";
import { gameOn, refuse, type View } from "./game";
import { heal, hit } from "./hits";
import { attack, threaten } from "./threats";
import { isGMsAlone, judge, authorizedMove, type Verdict } from "./verdict";

export type HpChange = Extract<Command, { type: "hit" | "heal" }>;
export type AttackCommand = HpChange | Extract<Command, { type: "attack" | "threaten" }>;

/** `check`, for the commands that a game system's hooks must judge at once. It loads without the rest of the rules. */
export function checkAttack(view: View, blow: AttackCommand, by: Sender): Verdict {
  const game = gameOn(view);
  if (!by.isGM && isGMsAlone(blow)) return judge(refuse("gmOnly"), by);
  if (blow.type === "threaten") return judge(threaten(game, blow.targets), by);
  const move = authorizedMove(game, blow, by, (_game, character, asked) => {
    if (asked.type === "attack") return attack(game, character, asked.targets, asked.missed);
    return asked.type === "hit" ? hit(game, character, asked) : heal(game, character, asked.amount);
  });
  return judge(move, by);
}
