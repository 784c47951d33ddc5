import { deadStatus, statusesOf, tokenFrom } from "../compat/documents";
import { appendEvents } from "../rules/tact/event-log";
import { end, keepsAPlace } from "../rules/tact/ending";
import type { Entry } from "../rules/tact/entries";
import type { Character } from "../rules/tact/fight";
import { canRecur } from "../rules/tact/steps";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { actorOf } from "../combat/actors";
import { charge, applyPendingWrite } from "../aftermath/actors";
import { withDeparted } from "../aftermath/departed";
import { withRescuesRecorded } from "../aftermath/actor-status";
import { entriesFor, namesIn } from "../aftermath/record";
import { recordAftermaths, worthOf } from "../party/record";
import { postCards, wasPosted } from "../chat/post";
import { isSummarised, postSummary } from "../chat/summary";
import { restorePlaces } from "../combat/reconcile/combatants";
import { syncActors, syncEffects } from "../combat/reconcile/effects";
import { returnLoans } from "../combat/reconcile/seating";
import { applyActorSteps } from "../combat/reconcile/steps";
import {
  type Aftermath,
  endings,
  findAftermath,
  isUnfinished,
  latestCopyOf,
  type Place,
  readEndings,
  saveAftermath,
  type Unsettled,
} from "../storage/endings";
import { encounterOf, fightOf, readFight, saveEncounter } from "../storage/fight";
import { dataOf, UnreadableError } from "../storage/reading";
import { withDice } from "./dice";
import { settleLateHits } from "./late-hits";
import { reportFailure } from "../socket/queue";

/** The rows that a character had before Begin. */
export function placesOf({ id: character, initiative, concealed: hidden, row, extraRows = [] }: Character): Place[] {
  const rows = [{ initiative, ...row }, ...extraRows];
  return rows.map(({ initiative, group, name, img }) => ({ character, hidden, initiative, group, name, img }));
}

/** R28, R29. Decides how the fight leaves everyone, saves that outside the Combat, and then carries it out. */
export async function endFight(unsettled: Unsettled): Promise<void> {
  const { id } = unsettled.fight;
  if (findAftermath(id)) return;
  await finishLastDecision(unsettled);
  const stored = readEndings();
  // The endings setting is unreadable, so settle without saving. The summary card shows that this was done.
  if (stored.state === "unreadable") {
    reportFailure(new UnreadableError(stored));
    if (!isSummarised(id)) await carryOut(await decideEnding(unsettled));
    return;
  }
  const aftermath = await decideEnding(unsettled);
  await saveAftermath(aftermath, ...withRescuesRecorded());
  await finishAftermath(aftermath);
  await recordAftermaths().catch(reportFailure);
}

/** The Combat may have been deleted between a decision's save and its writes. */
async function finishLastDecision({ combat, fight: { id, revision, pending } }: Unsettled): Promise<void> {
  const source = { combat: null, fight: id, key: `${id}.${revision}` };
  const hasWrites = pending.rolls.length > 0 || pending.steps.some(canRecur);
  if (!hasWrites || game.combats.has(combat) || wasPosted(source, pending)) return;
  await applyActorSteps(pending.steps, { held: true });
  await postCards(source, pending);
}

async function decideEnding({ combat, fight: saved, charged }: Unsettled): Promise<Aftermath> {
  const fight = saved.state;
  const { result, rolls } = await withDice((dice) => end(withDeparted(fight), charged, dice));
  const staying = new Set(result.results.filter(keepsAPlace).map(({ character }) => character));
  const characters = fight.characters.map(({ id }) => id);
  const annals = appendEvents(saved.annals, fight.round, result.events);
  return {
    id: saved.id,
    combat,
    scene: characters.map(tokenFrom).find(Boolean)?.parent?.name ?? "",
    endedAt: Date.now(),
    rounds: fight.round,
    entries: entriesFor(result.results),
    annals,
    names: namesIn(annals),
    blows: saved.blows,
    handled: saved.handled,
    worth: worthOf(result.results),
    chronicle: null,
    reviewed: false,
    chores: [],
    lastRequest: null,
    pending: {
      steps: result.steps,
      events: result.events,
      rolls,
      characters,
      places: fight.characters.filter(({ id }) => staying.has(id)).flatMap(placesOf),
    },
  };
}

/** Every part is safe to repeat, so a referee who takes over starts again from the top. */
async function carryOut(aftermath: Aftermath): Promise<void> {
  const { pending, entries, id } = aftermath;
  if (!pending) return;
  const combat = game.combats.get(aftermath.combat);
  if (combat && dataOf(readFight(combat))?.id === id) {
    const paying = entries.filter(({ loss }) => loss).map(({ actor }) => actor);
    const charged = [...encounterOf(combat).charged, ...paying];
    await saveEncounter(combat, { enabled: false, charged }, { dropFight: true });
  }
  await applyActorSteps(pending.steps, { held: true });
  await syncEffects(pending.characters);
  // A deleted token no longer leads to its actor, so check every world actor for paused effects.
  if (game.combats.contents.every((each) => readFight(each).state !== "unreadable")) {
    await syncActors(game.actors.contents);
  }
  const actors = pending.characters.flatMap((each) => tokenFrom(each)?.actor ?? []);
  for (const actor of new Set([...actors, ...game.actors])) await settleLateHits(actor, [aftermath]);
  for (const entry of entries) await chargeAndBleed(entry);
  if (combat && !fightOf(combat)) await restorePlaces(combat, pending.places, pending.characters);
  await returnLoans();
  await postCards({ combat: null, fight: id, key: `${id}.end` }, pending);
  await postSummary(aftermath);
}

async function chargeAndBleed(entry: Entry): Promise<void> {
  const actor = actorOf(entry);
  if (!actor) return;
  if (entry.loss) await charge(actor, entry.loss.changes);
  // An ending that is finished late may find them healed, or dead.
  const lying = (shownHp(actor, system().fields.hp) ?? 0) <= 0 && !statusesOf(actor).has(deadStatus());
  if (entry.bleeding && lying) await system().startBleeding(actor, entry.bleeding.rounds);
}

export const finished = (aftermath: Aftermath): Aftermath => ({
  ...aftermath,
  pending: null,
  chores: [],
  ...(aftermath.answer && { answer: null }),
});

/** Applies a saved Aftermath's pending writes, and then clears them. */
export async function finishAftermath(aftermath: Aftermath): Promise<void> {
  const { id, chores, entries, answer } = aftermath;
  if (!isUnfinished(aftermath)) return;
  await carryOut(aftermath);
  for (const pendingWrite of chores) {
    const entry = entries.find(({ character }) => character === pendingWrite.character);
    const actor = entry && actorOf(entry);
    if (actor) await applyPendingWrite(actor, pendingWrite);
  }
  if (answer) {
    await applyActorSteps(answer.steps, { held: true });
    await postCards({ combat: null, fight: id, key: `${id}.${answer.id}` }, answer);
  }
  await saveAftermath(finished(aftermath));
}

/** Finishes whatever endings a referee left half done, or never saw. */
export async function settleEndings(): Promise<void> {
  const { aftermaths, unsettled } = endings();
  for (const aftermath of aftermaths) {
    await finishAftermath(aftermath).catch((error: unknown) => {
      // Report the failure and go on, so later fights still run. Rethrow only if the ended fight could still be played.
      if (game.combats.some((combat) => dataOf(readFight(combat))?.id === aftermath.id)) throw error;
      reportFailure(error);
    });
  }
  for (const fight of unsettled) if (!game.combats.has(fight.combat)) await endFight(latestCopyOf(fight));
}
