import { DOOR_DIE, doorResult } from "../tact/door";
import { healedHp } from "../tact/hits";
import { LIMITS } from "../tact/limits";
import { reachOf } from "../tact/luck";
import type { PartyRefusal } from "./commands";
import { kill } from "./graveyard";
import { payForRoll, purseOf, questionAfter } from "./luck";
import { isAlive, type Member, type Patient, playerOf } from "./members";
import { drawDie, recordFor, type Working, type World } from "./world";

// R36: Death's Door between fights.

/** Whether damage to this member goes through the party's rules. R18 says who has the Door. */
export function hasDoorBetweenFights({ options }: World, member: Member): boolean {
  const { sheet, record } = member;
  if (!options.doorBetweenFights || !sheet || !isAlive(member) || sheet.fighting) return false;
  if (sheet.hp === null || sheet.score === null) return false;
  return record.door ?? (options.door === "everyone" || (options.door === "levelled" && sheet.level >= 1));
}

const woundOf = (work: Working, { actor }: Member) =>
  (recordFor(work, actor).wound ??= { owedRolls: 0, rolled: false, closed: false });

function changeHp({ world: { hpPath: path }, writes }: Working, { actor }: Member, by: number): void {
  if (path !== null && by !== 0) writes.push({ kind: "add", actor, amounts: [{ path, by }] });
}

function askForRoll({ events }: Working, { actor, sheet }: Patient): void {
  events.push({ type: "rollOwed", character: actor, score: sheet.score ?? 0 });
}

function closeFailedRoll(work: Working, patient: Patient, lives: boolean): boolean {
  const wound = woundOf(work, patient);
  wound.failedRoll = undefined;
  if (!lives) {
    work.events.push({ type: "died", character: patient.actor });
    kill(work, patient, "door");
  } else if (wound.owedRolls > 0) askForRoll(work, patient);
  return lives;
}

export function burnLuck(work: Working, patient: Patient): PartyRefusal | undefined {
  const question = patient.record.wound?.failedRoll;
  if (!question) return "noFailedRoll";
  if (reachOf(purseOf(work.world, patient)) < question.short) return "notEnoughLuck";
  closeFailedRoll(work, patient, payForRoll(work, patient, question));
  return undefined;
}

export function acceptDeath(work: Working, patient: Patient): PartyRefusal | undefined {
  if (!patient.record.wound?.failedRoll) return "noFailedRoll";
  closeFailedRoll(work, patient, false);
  return undefined;
}

/** Makes up to `count` of their owed rolls (T13, T14, R19). Gives what came of the last. */
function makeRolls(work: Working, patient: Patient, count: number): "stands" | "rallies" | "fails" | "dies" {
  const { actor: character, sheet } = patient;
  const [wound, score] = [woundOf(work, patient), sheet.score ?? 0];
  if (wound.failedRoll) return "fails";
  for (let made = 0; made < count && wound.owedRolls > 0; made += 1) {
    const die = drawDie(work, DOOR_DIE);
    if (work.missingDie !== undefined) break;
    const result = doorResult(die, score);
    [wound.owedRolls, wound.rolled] = [wound.owedRolls - 1, true];
    const question = result === "dies" ? questionAfter(work.world, patient, die, score) : undefined;
    work.events.push({ type: "rolled", character, score, die, result: question ? "fails" : result });
    if (question) {
      wound.failedRoll = question;
      // The sheet's Luck is stale after a burn, so any other roll waits for the next decision.
      if (sheet.luckOrder !== "burn") return "fails";
      return closeFailedRoll(work, patient, payForRoll(work, patient, question)) ? "stands" : "dies";
    }
    if (result === "dies") {
      kill(work, patient, "door");
      return result;
    }
    if (result === "rallies" && wound.owedRolls === 0) {
      if (sheet.bleeding) work.writes.push({ kind: "stopBleeding", character });
      changeHp(work, patient, (healedHp(sheet, 1) ?? 0) - (sheet.hp ?? 0));
      return result;
    }
    // The next hit takes back the 1 HP instead of being rolled.
    if (result === "rallies") wound.owedRolls -= 1;
    if (wound.owedRolls > 0) askForRoll(work, patient);
  }
  return "stands";
}

function bleed(work: Working, { actor, sheet }: Patient): void {
  if (!sheet.bleeding) work.writes.push({ kind: "bleed", actor, rounds: Math.max(1, sheet.level) });
}

/** The blow that reaches 0 HP starts the bleeding, and each further hit owes a roll. */
export function hit(work: Working, patient: Patient, amount: number): PartyRefusal | undefined {
  const { world } = work;
  const { hp } = patient.sheet;
  if (hp === null) return "noHp";
  // The setting, or a death, may have come between the blow and this decision.
  const hasDoor = hasDoorBetweenFights(world, patient);
  if (amount === 0 || !hasDoor || hp > amount) {
    changeHp(work, patient, -amount);
  } else if (hp > 0) {
    changeHp(work, patient, -hp);
    bleed(work, patient);
    // `asked` leaves a place on the card for the odds and Tend.
    work.events.push({ type: "reachedDoor", character: patient.actor, asked: true });
  } else {
    const wound = woundOf(work, patient);
    if (wound.owedRolls >= LIMITS.pendingHits) return "tooManyHits";
    wound.owedRolls += 1;
    if (wound.owedRolls === 1 && !wound.failedRoll) askForRoll(work, patient);
    const rollsNow = world.options.autoRoll || !world.players.get(playerOf(patient) ?? "")?.online;
    // Someone who was stable at 0 HP starts to bleed, or there would be nothing to tend.
    const result = makeRolls(work, patient, rollsNow ? Infinity : 0);
    if (result === "stands" || result === "fails") bleed(work, patient);
  }
  return undefined;
}

export function roll(work: Working, patient: Patient): PartyRefusal | undefined {
  if (patient.record.wound?.failedRoll) return "answerLuckFirst";
  if (!patient.record.wound?.owedRolls) return "noRollOwed";
  makeRolls(work, patient, 1);
  return undefined;
}

export function dismissRoll(work: Working, patient: Patient): PartyRefusal | undefined {
  const { wound } = patient.record;
  if (wound?.failedRoll) wound.failedRoll = undefined;
  else if (wound?.owedRolls) wound.owedRolls -= 1;
  else return "noRollOwed";
  work.events.push({ type: "rollDismissed", character: patient.actor });
  if (wound.owedRolls > 0) askForRoll(work, patient);
  return undefined;
}

/** R22, R24. Stopping someone's bleeding costs what the system charges. Owed rolls stay owed (R19). */
export function heal(work: Working, patient: Patient, amount: number): PartyRefusal | undefined {
  const { actor: character, sheet } = patient;
  const [was, now] = [sheet.hp, healedHp(sheet, amount)];
  if (was === null || now === null) return "noHp";
  const isSaved = sheet.bleeding && now > 0 && isAlive(patient);
  // Remove the bleeding effect first. If the system saw a dying character healed, it would charge for the rescue too.
  if (isSaved) work.writes.push({ kind: "stopBleeding", character });
  changeHp(work, patient, now - was);
  if (isSaved && was <= 0 && sheet.rescueCost.length > 0) {
    work.writes.push({ kind: "charge", character, changes: sheet.rescueCost });
  }
  return undefined;
}

/** As in the Aftermath: owed rolls are made first, and whoever still bleeds is brought to 1 HP. */
export function tend(work: Working, patient: Patient): PartyRefusal | undefined {
  const { sheet, record, actor: character } = patient;
  if (!sheet.bleeding) return "notBleeding";
  if (record.wound?.failedRoll) return "answerLuckFirst";
  if (record.wound?.owedRolls && makeRolls(work, patient, Infinity) !== "stands") return undefined;
  if (sheet.hp !== null) return heal(work, patient, Math.max(0, 1 - sheet.hp));
  work.writes.push({ kind: "stopBleeding", character });
  return undefined;
}

/**
 * T15, for someone who has been tended or healed. It takes two decisions, so that the point is taken from the sheet as
 * the system's own charge for the rescue has left it.
 */
export function settleWound(work: Working, patient: Patient): void {
  const { actor: character, record, sheet } = patient;
  const { wound } = record;
  if (!wound || wound.failedRoll) return;
  // A fight does not know of rolls that were owed before it.
  if (wound.owedRolls > 0 && sheet.fighting) makeRolls(work, patient, Infinity);
  else if (wound.owedRolls > 0 || sheet.fighting) return;
  else if (wound.closed || !wound.rolled) {
    if (wound.rolled && sheet.doorCost.length > 0)
      work.writes.push({ kind: "charge", character, changes: sheet.doorCost });
    record.wound = undefined;
  } else wound.closed = !sheet.bleeding;
}
