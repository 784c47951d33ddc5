import { isOurs, numberAt, ours, storedNumber, valueAt } from "../host/documents";
import { elementOf, isTag } from "../host/elements";
import { notify } from "../host/words";
import { bodyOf, type View } from "../rules/tact/game";
import { fateOfHit, playersMayHeal } from "../rules/tact/hits";
import { LIMITS } from "../rules/tact/limits";
import { checkBlow } from "../rules/tact/blows";
import { hasDoor, isAtDoor, leastHp } from "../rules/tact/standing";
import { system } from "../systems";
import { hpBonus, shownHp } from "../systems/hit-points";
import { inArea, steppedInDuringArea } from "./area-damage";
import { findActor, type Found, isSecret, me } from "./lookup";
import { refusal } from "./referee/messages";
import { post } from "./referee/post";
import { enqueue } from "./referee/queue";
import { tell } from "./send";
import { recordLateHit } from "./storage/actor";
import { readFight } from "./storage/fight";
import { dataOf } from "./storage/reading";
import { readTable } from "./table";

const viewFor = ({ combat, fight }: Found): View => ({ fight, table: readTable(combat, fight) });

/** R16: an area's hits come one after another, and the first may bring in someone whom a later one names. */
function fateOf(view: View, { character }: Found): ReturnType<typeof fateOfHit> {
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
  notify("warn", "notice.noHealing", { name: actor.name });
  return false;
}

/** Every route of damage ends here, on the client where it started. */
export async function hit(actor: Actor.Implementation, damage: number, announce?: () => void): Promise<void> {
  const found = findActor(actor);
  if (!found) return;
  const view = viewFor(found);
  const amount = Math.min(Math.floor(damage), LIMITS.damage);
  const fate = fateOf(view, found);
  const command = { type: "hit", character: found.character.id, amount, spared: fate === "dropped" } as const;
  const verdict = checkBlow(view, command, me());
  if (!verdict.ok) return void tell(refusal(verdict.reason), command);
  // R6: the system's card would name a hidden foe to everyone.
  if (fate === "lands" && !isSecret(found.combat, found.character.id)) announce?.();
  if (fate === "dropped" && !game.user.isGM) notify("warn", "notice.hitDropped", { name: actor.name });

  const id = foundry.utils.randomID();
  const reply = await inArea(command.character, () => post("fight", found.combat.id, command, id));
  if (reply.ok || !["noGM", "noAnswer", "notSaved"].includes(reply.reason)) return void tell(reply, command);

  if (!(amount > 0) || command.spared) return;
  // With no referee HP still falls and stops at 0, one hit at a time, and whatever takes a ruling waits on the actor.
  await enqueue(async () => {
    const path = system().fields.hp;
    const hp = shownHp(actor, path);
    if (reply.reason === "noGM" && path !== null && hp !== null && hp > 0 && !awaitsStep(found, hp)) {
      await actor.update(
        { [path]: Math.max(hp - amount, leastHp(view, found.character)) - hpBonus(actor, path) },
        ours(),
      );
    } else {
      await recordLateHit(actor, id, { character: command.character, combat: found.combat.id, amount });
      notify("warn", "notice.hitRecorded", { name: actor.name });
    }
  });
}

/** Whether a referee who dropped has still to change this HP, which it will do only from the value that it saw. */
function awaitsStep({ combat, character }: Found, hp: number): boolean {
  const steps = dataOf(readFight(combat))?.pending.steps ?? [];
  return steps.some((step) => step.kind === "hp" && step.character === character.id && step.from === hp);
}

/** Where `catchHpUpdate` notes the HP before damage that it let through. Unlinked copies share an id, so by UUID. */
const stampFor = (actor: Actor.Implementation) => `tact.hpBefore.${actor.uuid.replaceAll(".", "-")}`;

export const hpBefore = (actor: Actor.Implementation, options: object) => numberAt(options, stampFor(actor));

/** Whether an open sheet still shows this number, untouched, although the actor has moved on. */
function isStaleOnSheet(actor: Actor.Implementation, path: string, value: number): boolean {
  return Object.values(actor.apps).some((sheet) => {
    const input = elementOf(sheet)?.querySelector(`input[name="${path}"]`);
    return isTag(input, "input") && input.defaultValue === String(value) && input.value === String(value);
  });
}

/** For `preUpdateActor`. It changes only the HP key, and never cancels the rest of an update. */
export function catchHpUpdate(actor: Actor.Implementation, changed: object, options: object): void {
  const { hp: path, maxHp: maxPath } = system().fields;
  const [from, to] = [storedNumber(actor, path), numberAt(changed, path)];
  if (path === null || from === null || to === null || to === from || isOurs(options)) return;
  const found = findActor(actor);
  if (!found) return;
  const view = viewFor(found);
  const { character } = found;
  if (bodyOf(view, character).hp === null) return;
  const bonus = hpBonus(actor, path);
  const least = leastHp(view, character) - bonus;
  const writeInstead = (hp: number) => foundry.utils.setProperty(changed, path, Math.max(hp, least));

  // A sheet sends the maximum back as it showed it, effects and all.
  const max = numberAt(changed, maxPath);
  const resized = max !== null && max !== storedNumber(actor, maxPath) && max !== numberAt(actor, maxPath);
  const exact = game.user.isGM && to >= 0;
  if (max !== null && isStaleOnSheet(actor, path, to)) writeInstead(from);
  else if (resized || system().isAdjustment?.(options)) writeInstead(to);
  else if (to > from) writeInstead(mayHeal(actor) ? to : from);
  else if (exact || (fateOf(view, found) === "lands" && !isAtDoor(view, character))) {
    writeInstead(to);
    foundry.utils.setProperty(options, stampFor(actor), from + bonus);
  } else {
    writeInstead(from);
    void hit(actor, from - to);
  }
}
