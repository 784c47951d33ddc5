import { handlers } from "../combat/damage";
import { findActor } from "../combat/lookup";
import { writeHp } from "../combat/write-hp";
import { isOurs, numberAt, storedNumber } from "../compat/documents";
import { notify } from "../compat/i18n";
import { hasDoorBetweenFights } from "../rules/party/door";
import { findMember } from "../rules/party/members";
import { healedHp } from "../rules/tact/hits";
import { LIMITS } from "../rules/tact/limits";
import { enqueue } from "../socket/queue";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { recordLateHit } from "../storage/actor";
import { savedParty } from "../storage/party";
import { system } from "../systems";
import { hpBonus, shownHp } from "../systems/hit-points";
import { hasLateHits } from "./late-hits";
import { PARTY } from "./send";
import { worldOf } from "./world";

// R36: damage and healing between fights, on the client where they start.

function isCovered(actor: Actor.Implementation): boolean {
  if (!game.settings.get("tact", "doorBetweenFights") || findActor(actor)) return false;
  const party = savedParty();
  const world = worldOf(party, [actor.uuid]);
  const member = findMember({ party, world }, actor.uuid);
  return member !== undefined && hasDoorBetweenFights(world, member);
}

interface HpChange {
  type: "hit" | "heal";
  amount: number;
  id: string;
}

const hpOf = (actor: Actor.Implementation) => ({
  hp: shownHp(actor, system().fields.hp) ?? 0,
  maxHp: numberAt(actor, system().fields.maxHp),
});

/** A change that keeps clear of 0 HP needs no referee. Any other waits on the actor for the next one. */
async function applyWithoutReferee(actor: Actor.Implementation, { type, amount, id }: HpChange, wasSent: boolean) {
  const { hp, maxHp } = hpOf(actor);
  const to = type === "hit" ? hp - amount : (healedHp({ hp, maxHp }, amount) ?? hp);
  if (!wasSent && hp > 0 && to > 0 && !hasLateHits(actor)) return writeHp(actor, to);
  await recordLateHit(actor, id, { character: actor.uuid, combat: PARTY, amount, heals: type === "heal" });
  notify("warn", type === "heal" ? "notice.healingRecorded" : "notice.hitRecorded", { name: actor.name });
}

const UNANSWERED = ["noGM", "noAnswer", "notSaved"];

/** `announce` posts the system's own card. It is called once the change is saved, so that it comes ahead of ours. */
async function changeHp(actor: Actor.Implementation, type: HpChange["type"], given: number, announce?: () => void) {
  const [amount, id] = [Math.min(Math.floor(given), LIMITS.damage), foundry.utils.randomID()];
  if (amount === 0) return;
  const unposted = announce ? [announce] : [];
  const postCard = () => unposted.pop()?.();
  const hook = Hooks.on("updateSetting", () => {
    if (savedParty().handled.includes(id)) postCard();
  });
  const command = { type, actor: actor.uuid, amount };
  const reply = await sendRequest(PARTY, PARTY, command, id).finally(() => Hooks.off("updateSetting", hook));
  if (!reply.ok && reply.reason === "memberFighting") return handlers[type](actor, amount, announce);
  if (reply.ok || !UNANSWERED.includes(reply.reason)) {
    if (notifyResult(reply, { character: actor.uuid }).ok) postCard();
  } else if (!savedParty().handled.includes(id)) {
    // If it is saved after all, the late hit is dropped by its id.
    await enqueue(() => applyWithoutReferee(actor, { type, amount, id }, reply.reason !== "noGM"));
    postCard();
  }
}

/** An edit that would take them to 0 HP or below becomes a hit. The rest of the update goes ahead. */
function catchHpUpdate(actor: Actor.Implementation, changed: object, options: object): void {
  const path = system().fields.hp;
  const [from, to] = [storedNumber(actor, path), numberAt(changed, path)];
  if (path === null || from === null || to === null || to >= from || isOurs(options)) return;
  if (to + hpBonus(actor, path) > 0 || !isCovered(actor)) return;
  foundry.utils.setProperty(changed, path, from);
  void changeHp(actor, "hit", from - to);
}

/** Extends what the system's adapter calls, so that every route of damage that a fight catches is caught here too. */
export function catchDamageBetweenFights(): void {
  const inFight = { ...handlers };
  handlers.isInFight = (actor) => inFight.isInFight(actor) || isCovered(actor);
  handlers.hit = (actor, amount, announce) =>
    inFight.isInFight(actor) ? inFight.hit(actor, amount, announce) : changeHp(actor, "hit", amount, announce);
  handlers.heal = (actor, amount, announce) => {
    if (inFight.isInFight(actor)) return inFight.heal(actor, amount, announce);
    const before = hpOf(actor);
    const gain = (healedHp(before, amount) ?? 0) - before.hp;
    return changeHp(actor, "heal", amount, gain > 0 ? () => announce?.(gain) : undefined);
  };
  Hooks.on("preUpdateActor", catchHpUpdate);
}
