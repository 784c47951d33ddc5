import type { Command } from "../rules/tact/commands";
import { check } from "../rules/tact/play";
import type { Routes } from "../systems/adapter";
import { hit, holds } from "./damage";
import { findActor, findToken, me } from "./lookup";
import { refusal } from "./referee/messages";
import { post } from "./referee/post";
import { tell } from "./send";
import { viewOf } from "./table";

type Tokens = readonly TokenDocument.Implementation[];

/** An attacker from outside the fight, such as a trap's actor, is the GM's threat. */
function attackBy(actor: Actor.Implementation, tokens: Tokens, missed: boolean) {
  const targets = tokens.map(({ uuid }) => uuid);
  const attacker = findActor(actor);
  const combat = (attacker ?? targets.map(findToken).find(Boolean))?.combat;
  if (!combat || (!attacker && (missed || !game.user.isGM))) return undefined;
  const command: Command = attacker
    ? { type: "attack", character: attacker.character.id, targets, missed }
    : { type: "threaten", targets };
  return { combat, command };
}

/** What the game system's adapter reports to. */
export const routes: Routes = {
  isInFight: (actor) => findActor(actor) !== undefined,
  holds,
  hit,
  mayAttack(actor, targets) {
    const attack = attackBy(actor, targets, false);
    const view = attack && viewOf(attack.combat);
    if (!view) return true;
    const verdict = check(view, attack.command, me());
    return tell(verdict.ok ? verdict : refusal(verdict.reason), attack.command).ok;
  },
  attacked(actor, targets, missed) {
    const attack = attackBy(actor, targets, missed);
    if (attack) void post("fight", attack.combat.id, attack.command);
  },
};
