import { deadStatus, isOurs, numberAt, ours, statusesOf, storedNumber, valueAt } from "../../compat/documents";
import { changesOf, openHooks, settingOf } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { hpBonus } from "../hit-points";
import { HP, TEMP_HP, TEMP_MAX_HP } from "./fields";
import { createLock } from "../../compat/promises";

/** One call of dnd5e's `applyDamage`. */
interface Call {
  actor: Actor.Implementation;
  damages: unknown;
  options: object;
}

/** The damage that dnd5e worked out, after resistances and before temporary HP. */
interface Blow {
  amount: number;
  tempGranted: number;
  maxChange: number;
}

const HEALING = ["healing", "temphp"];

const tempOf = (actor: Actor.Implementation) => numberAt(actor, TEMP_HP) ?? 0;

/** What effects add to current HP, before dnd5e caps the sum at the maximum. */
function addedToHp(actor: Actor.Implementation): number {
  const changes = actor.appliedEffects.flatMap(changesOf).filter(({ key }) => key === HP);
  const amounts = changes.map(({ type, value }) => Number(value) * ({ add: 1, subtract: -1 }[type] ?? NaN));
  return amounts.some(Number.isNaN) ? hpBonus(actor, HP) : amounts.reduce((sum, amount) => sum + amount, 0);
}

/** dnd5e stores the HP to be shown, so subtract what effects add, or it would count twice. */
function leaveOutEffects(actor: Actor.Implementation, updates: object): void {
  const [shown, added] = [numberAt(updates, HP), addedToHp(actor)];
  if (shown !== null && added !== 0) Reflect.set(updates, HP, Math.max(0, shown - added));
}

/** R17: the GM has typed an exact value on the token's bar. */
const isExact = ({ options }: Call) => game.user.isGM && valueAt(options, "isDelta") === false;

/** Whether this call is a hit. Damage that immunity reduced to 0 counts, since a Tap-Out may be waiting for it. */
function isBlow(call: Call, amount: number): boolean {
  const { damages } = call;
  if (isExact(call)) return false;
  const harms = (part: unknown) => part instanceof Object && !HEALING.includes(String(valueAt(part, "type")));
  return amount > 0 || (amount === 0 && Array.isArray(damages) && damages.some(harms));
}

function blowFrom(actor: Actor.Implementation, amount: number, updates: object): Blow {
  const planned = foundry.utils.expandObject({ ...updates });
  const [temp, storedMax] = [numberAt(planned, TEMP_HP) ?? 0, storedNumber(actor, TEMP_MAX_HP) ?? 0];
  return {
    amount,
    tempGranted: temp > Math.max(0, tempOf(actor) - amount) ? temp : 0,
    maxChange: (numberAt(planned, TEMP_MAX_HP) ?? storedMax) - storedMax,
  };
}

/** Writes the hit's changes to temporary and maximum HP, and returns the damage that is left for HP. */
async function absorb(actor: Actor.Implementation, { amount, tempGranted, maxChange }: Blow): Promise<number> {
  const absorbed = Math.min(tempOf(actor), amount);
  const changes: Record<string, number> = {};
  if (absorbed > 0 || tempGranted > 0) changes[TEMP_HP] = Math.max(tempOf(actor) - absorbed, tempGranted);
  if (maxChange !== 0) changes[TEMP_MAX_HP] = (storedNumber(actor, TEMP_MAX_HP) ?? 0) + maxChange;
  // A lowered maximum may cap the shown HP. Store the capped value, since damage is taken from that.
  const toStore = Math.max(0, (numberAt(actor, HP) ?? 0) - addedToHp(actor));
  if (toStore < (storedNumber(actor, HP) ?? 0)) changes[HP] = toStore;
  if (Object.keys(changes).length > 0) await actor.update(changes, ours());
  return amount - absorbed;
}

/** Prompts once for the whole hit. dnd5e would prompt at each of our two writes, and never at 0 HP. */
async function challengeConcentration(actor: Actor.Implementation, amount: number): Promise<void> {
  const [challenge, dcFor] = [valueAt(actor, "challengeConcentration"), valueAt(actor, "getConcentrationDC")];
  if (typeof challenge !== "function" || typeof dcFor !== "function") return;
  if (settingOf("dnd5e", "disableConcentration") === true || statusesOf(actor).has(deadStatus())) return;
  const dc: unknown = Reflect.apply(dcFor, actor, [amount]);
  await Reflect.apply(challenge, actor, [{ dc }]);
}

/** Returns the function that applies damage in a fight. Only dnd5e's hook has the full amount: its write stops at 0. */
export function catchDamage(handlers: DamageHandlers) {
  const calls = new WeakMap<object, Call & { blow?: Blow; healing?: number }>();
  // Two overlapping blows must not both spend the same temporary HP.
  const lock = createLock();

  openHooks.on("dnd5e.preApplyDamage", (_actor, amount, updates, options) => {
    const call = options instanceof Object ? calls.get(options) : undefined;
    if (!call || typeof amount !== "number" || !(updates instanceof Object)) return true;
    if (isBlow(call, amount)) call.blow = blowFrom(call.actor, amount, updates);
    else if (amount < 0 && !isExact(call)) {
      call.healing = -amount;
      Reflect.deleteProperty(updates, HP);
    } else leaveOutEffects(call.actor, updates);
    return !call.blow;
  });

  Hooks.on("preUpdateActor", (_actor, _changed, options) => {
    if (isOurs(options)) foundry.utils.setProperty(options, "dnd5e.concentrationCheck", false);
  });

  return async function applyInFight(call: Call, apply: (options: object) => unknown): Promise<void> {
    const { actor, options } = call;
    calls.set(options, call);
    await apply(options);
    const { blow, healing } = calls.get(options) ?? {};
    if (healing) await handlers.heal(actor, healing);
    if (!blow) return;
    if (handlers.isSpared(actor)) return handlers.hit(actor, blow.amount);

    await handlers.hit(actor, await lock(() => absorb(actor, blow)));
    if (blow.amount > 0) await challengeConcentration(actor, blow.amount);
    openHooks.callAll("dnd5e.applyDamage", actor, blow.amount, options);
  };
}
