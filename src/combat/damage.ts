import { valueAt } from "../compat/documents";
import { notify } from "../compat/i18n";
import { checkAttack, type HpChange } from "../rules/tact/check-attack";
import { actorStateOf, type View } from "../rules/tact/game";
import { fateOfHit, healedHp, playersMayHeal } from "../rules/tact/hits";
import { LIMITS } from "../rules/tact/limits";
import { hasDoor } from "../rules/tact/standing";
import { inArea, steppedInDuringArea } from "./area-damage";
import { findActor, type Found, isSecret, currentSender } from "./lookup";
import { applyWithoutReferee } from "./offline-damage";
import { refusal } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { readSnapshot } from "./snapshot";
import type { DamageHandlers } from "../systems/adapter";
import { mayAttack, sendAttack } from "./attacks";

export const viewFor = ({ combat, fight }: Found): View => ({ fight, snapshot: readSnapshot(combat, fight) });

/** R16: an area's hits come one after another, and the first may bring in someone whom a later one names. */
export function fateOf(view: View, { character }: Found): ReturnType<typeof fateOfHit> {
  return character.threats === 0 && steppedInDuringArea(character.id) ? "dropped" : fateOfHit(view, character);
}

export function holds(actor: Actor.Implementation, options: object = {}): boolean {
  if (valueAt(options, "tact.held") === true) return true;
  const found = findActor(actor);
  return found !== undefined && found.standing !== "dead" && hasDoor(viewFor(found), found.character);
}

export function isSpared(actor: Actor.Implementation): boolean {
  const found = findActor(actor);
  return found !== undefined && fateOf(viewFor(found), found) === "dropped";
}

export function mayHeal(actor: Actor.Implementation): boolean {
  const found = game.user.isGM ? undefined : findActor(actor);
  if (!found || playersMayHeal(viewFor(found), found.character)) return true;
  notify("warn", "refusal.healNotActive", { name: actor.name });
  return false;
}

const wholeAmount = (amount: number) => Math.min(Math.floor(amount), LIMITS.damage);

/** Every route of damage ends here, on the client where it started. */
export async function hit(actor: Actor.Implementation, damage: number, announce?: () => void): Promise<void> {
  const found = findActor(actor);
  if (!found) return;
  const { id: character } = found.character;
  const view = viewFor(found);
  const fate = fateOf(view, found);
  if (fate === "dropped" && !game.user.isGM) notify("warn", "notice.hitDropped", { name: actor.name });
  const command = { type: "hit", character, amount: wholeAmount(damage), spared: fate === "dropped" } as const;
  await inArea(character, () => changeHp(actor, found, view, command, fate === "lands" ? announce : undefined));
}

/** Healing takes the same path, or it could overwrite a hit that another client deals at the same moment. */
async function heal(actor: Actor.Implementation, amount: number, announce?: (healed: number) => void) {
  const found = findActor(actor);
  if (!found) return;
  const command = { type: "heal", character: found.character.id, amount: wholeAmount(amount) } as const;
  const view = viewFor(found);
  const actorState = actorStateOf(view, found.character);
  const gain = (healedHp(actorState, command.amount) ?? 0) - (actorState.hp ?? 0);
  await changeHp(actor, found, view, command, gain > 0 ? () => announce?.(gain) : undefined);
}

const UNANSWERED = ["noGM", "noAnswer", "notSaved", "noFight"];

/** The system's own card is posted once the change is saved, so that no card stands for a hit that was lost. */
async function changeHp(
  actor: Actor.Implementation,
  found: Found,
  view: View,
  command: HpChange,
  announce?: () => void,
) {
  const { combat } = found;
  const verdict = checkAttack(view, command, currentSender());
  if (!verdict.ok) return void notifyResult(refusal(verdict.reason), command);
  const id = foundry.utils.randomID();
  // R6: the card would name a hidden foe to everyone.
  const request = { isSaved: false, needsCard: !isSecret(combat, command.character) };
  function postCard(): void {
    if (request.needsCard) announce?.();
    request.needsCard = false;
  }
  const hook = Hooks.on("updateCombat", (updated) => {
    request.isSaved ||= dataOf(readFight(updated))?.handled.includes(id) === true;
    if (request.isSaved) postCard();
  });
  const reply = await sendRequest("fight", combat.id, command, id).finally(() => Hooks.off("updateCombat", hook));
  if (reply.ok || !UNANSWERED.includes(reply.reason)) {
    if (notifyResult(reply, command).ok) postCard();
  } else if (!request.isSaved) {
    const isOffline = reply.reason === "noGM";
    if (await applyWithoutReferee({ actor, found, view, command, id, isOffline })) postCard();
  }
}

/** Automatic damage follows its attack at once, and must find the threat already saved. */
let lastAttack: Promise<unknown> = Promise.resolve();

/** What the game system's adapter calls. */
export const handlers: DamageHandlers = {
  isInFight: (actor) => findActor(actor) !== undefined,
  holds,
  hit: (...args) => lastAttack.then(() => hit(...args)),
  isSpared,
  heal,
  mayAttack,
  attacked: (...args) => void (lastAttack = sendAttack(...args) ?? lastAttack),
};
