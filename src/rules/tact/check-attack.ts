import type { Command, Sender } from "./commands";
import { gameOn, refuse, type View } from "./game";
import { heal, hit } from "./hits";
import { attack, threaten } from "./threats";
import { isGMOnly, judge, authorizedMove, type Verdict } from "./verdict";

export type HpChange = Extract<Command, { type: "hit" | "heal" }>;
export type AttackCommand = HpChange | Extract<Command, { type: "attack" | "threaten" }>;

/** Like `check`, but only for attacks, threats, hits and heals. System hooks need it before the other rules load. */
export function checkAttack(view: View, command: AttackCommand, by: Sender): Verdict {
  const game = gameOn(view);
  if (!by.isGM && isGMOnly(command)) return judge(refuse("gmOnly"), by);
  if (command.type === "threaten") return judge(threaten(game, command.targets), by);
  const move = authorizedMove(game, command, by, (_game, character, asked) => {
    if (asked.type === "attack") return attack(game, character, asked);
    return asked.type === "hit" ? hit(game, character, asked) : heal(game, character, asked.amount);
  });
  return judge(move, by);
}
