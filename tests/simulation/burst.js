/* global act */
import { movedBy } from "./checks.js";
import { FAULTS } from "./faults.js";

/** A world is at rest after this long with no message. Each outlasts the module's timeouts that can apply. */
const SILENCE_MS = 4500;
const SILENCE_AFTER_FAULT_MS = 21_000;

/**
 * What a user is told when their damage or healing came to nothing. It may name the actor that a token was given, or
 * nobody if the token has gone.
 */
const declined = (name, hasMoved) =>
  new RegExp(
    `^(${name}${hasMoved ? "|Someone" : ""}) is not Active|hit on (${name}|Bear) arrived|not one of your characters|not in a TACT fight`,
  );

/** Whether the user may believe that their action worked, must believe that it did not, or cannot tell. */
function outcomeOf({ kind, who, beforeBegin }, result, client, notices, hasMoved) {
  if (!result) return "unknown";
  if (result.skipped) return "skipped";
  if (result.refused) return result.refused === "noAnswer" ? "unknown" : "refused";
  if (notices.some(({ message }) => declined(who, hasMoved).test(message))) return "unknown";
  // R16: the bench takes no damage, and needs no referee to say so.
  if (!beforeBegin && result.standing !== "active" && kind.endsWith("Damage")) return "unknown";
  // A typed value is sent on as a hit after the sheet's own update has resolved.
  return kind === "typeDamage" && !client.isConnected() ? "unknown" : "confirmed";
}

async function start({ room }, action, gmTab) {
  await room.world.wait(action.at);
  const gms = room.gms();
  const client =
    action.by === "gm" ? gms[gmTab % gms.length] : room.clients().find(({ userId }) => userId === action.by);
  if (!client) return () => "skipped";
  const heard = client.notifications.length;
  const result = await client
    .run((action) => act(action), action)
    .catch(({ message }) => void (action.error = message));
  return (hasMoved) => outcomeOf(action, result, client, client.notifications.slice(heard), hasMoved);
}

/**
 * Starts each action at its own moment, under one fault or none, and lets the world come to rest with a GM online.
 * Each action is given its `outcome`. Gives what went wrong.
 */
export async function playBurst(run, actions, fault) {
  const { room, chance, count } = run;
  let hasStruck = false;
  const stop = await FAULTS[fault]?.({ ...run, onStrike: () => (hasStruck = true) });
  const gmTab = chance.below(6);
  const outcomes = new Map();
  for (const action of actions) void start(run, action, gmTab).then((outcome) => outcomes.set(action, outcome));

  // Half the time, a lost GM is back before anyone has given up waiting.
  if (fault) await room.world.wait(chance.pick([3000, 20_000]));
  await stop?.();
  if (room.gms().length === 0) await room.join("GM");
  const isQuiet = await room.rest(fault ? SILENCE_AFTER_FAULT_MS : SILENCE_MS, () => outcomes.size === actions.length);
  if (hasStruck) count(`fault: ${fault}`);

  const moved = movedBy(actions);
  for (const action of actions) action.outcome = outcomes.get(action)?.(moved.includes(action.who));
  return [
    !isQuiet && "the world never comes to rest",
    ...actions.filter(({ outcome }) => !outcome).map(({ kind }) => `${kind} was never answered`),
  ];
}

/** Each extra tab costs as much as a player, so one that a fault opened is soon closed. */
export async function closeSpareTab({ room, chance }) {
  if (room.gms().length > 1 && chance.oneIn(2)) await room.leave(chance.pick(room.gms()));
}
