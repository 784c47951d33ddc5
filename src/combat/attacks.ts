import { type AttackCommand, checkAttack } from "../rules/tact/check-attack";
import { mayBeTargeted } from "../rules/tact/threats";
import { findActor, findToken, isSecret, currentSender } from "./lookup";
import { refusal } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { viewOf } from "./snapshot";

type Tokens = readonly TokenDocument.Implementation[];

/** An attacker from outside the fight, such as a trap's actor, is the GM's threat. */
function attackBy(actor: Actor.Implementation, tokens: Tokens, missed: boolean, spell = false) {
  const targets = tokens.map(
    ({ uuid, actor }) => (findToken(uuid) ?? (actor && findActor(actor)))?.character.id ?? uuid,
  );
  const attacker = findActor(actor);
  const combat = (attacker ?? targets.map(findToken).find(Boolean))?.combat;
  if (!combat || (!attacker && (missed || !game.user.isGM))) return undefined;
  const command: AttackCommand = attacker
    ? { type: "attack", character: attacker.character.id, targets, missed, spell }
    : { type: "threaten", targets };
  return { combat, command };
}

/** R16, for a player who attacks with someone from outside the fight. */
function mayOutsiderAttack(targets: Tokens): boolean {
  const safe = targets.some(({ uuid }) => {
    const found = findToken(uuid);
    return found && !isSecret(found.combat, uuid) && !mayBeTargeted(found, found.character);
  });
  return !safe || notifyResult(refusal("targetNotActive")).ok;
}

export function mayAttack(actor: Actor.Implementation, targets: Tokens): boolean {
  const attack = attackBy(actor, targets, false);
  const view = attack && viewOf(attack.combat);
  if (!view) return mayOutsiderAttack(targets);
  const verdict = checkAttack(view, attack.command, currentSender());
  return notifyResult(verdict.ok ? verdict : refusal(verdict.reason), attack.command).ok;
}

export function sendAttack(actor: Actor.Implementation, targets: Tokens, missed: boolean, spell?: boolean) {
  const attack = attackBy(actor, targets, missed, spell);
  return attack && sendRequest("fight", attack.combat.id, attack.command);
}
