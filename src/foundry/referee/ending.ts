import { ours, storedNumber, tokenFrom } from "../../host/documents";
import { end, keepsAPlace, type Upshot } from "../../rules/tact/ending";
import { type Character, GM_SEAT } from "../../rules/tact/fight";
import { system } from "../../systems";
import { postCards } from "../cards/post";
import { postSummary } from "../cards/summary";
import { restorePlaces } from "../reconcile/combatants";
import { pausedEffectsOf, syncEffects } from "../reconcile/effects";
import { applyBodySteps } from "../reconcile/steps";
import { type Aftermath, endings, type Entry, type Place, saveAftermath, type Unsettled } from "../storage/endings";
import { encounterOf, readFight, saveEncounter } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { readTable } from "../table";
import { withDice } from "./dice";

export const placeOf = ({ id, initiative, concealed }: Character): Place => ({
  character: id,
  initiative,
  hidden: concealed,
});

/** R28, R29. Decides how the fight leaves everyone, saves that outside the Combat, and then carries it out. */
export async function endFight({ combat, fight: saved, charged }: Unsettled): Promise<void> {
  if (endings().aftermaths.some(({ id }) => id === saved.id)) return;
  const fight = saved.state;
  const { result, rolls } = await withDice((dice) => end({ fight, table: readTable(null, fight) }, charged, dice));
  const staying = new Set(result.upshots.filter(keepsAPlace).map(({ character }) => character));
  const aftermath: Aftermath = {
    id: saved.id,
    combat,
    rounds: fight.round,
    entries: result.upshots.flatMap(entryFor),
    pending: {
      steps: result.steps,
      events: result.events,
      rolls,
      characters: fight.characters.map(({ id }) => id),
      places: fight.characters.filter(({ id }) => staying.has(id)).map(placeOf),
    },
  };
  await saveAftermath(aftermath);
  await carryOut(aftermath);
}

/** Foes are listed only when something is to be done about them. */
function entryFor({ losesScore, ...upshot }: Upshot): Entry[] {
  const token = tokenFrom(upshot.character);
  const actor = token?.actor;
  const noteworthy = losesScore || upshot.bleeds !== null || upshot.notes.length > 0;
  if (!actor || (upshot.seat === GM_SEAT && !noteworthy)) return [];
  const resumed = upshot.standing === "dead" ? [] : pausedEffectsOf(actor).map(({ name }) => name);
  const loss = losesScore ? system().scoreLoss(actor, upshot.hp ?? 0) : [];
  return [{ ...upshot, actor: actor.uuid, name: token.name, img: token.texture.src ?? "", resumed, loss }];
}

/** Every part is safe to repeat, so a referee who takes over starts again from the top. */
async function carryOut(aftermath: Aftermath): Promise<void> {
  const { pending, entries, id } = aftermath;
  if (!pending) return;
  const combat = game.combats.get(aftermath.combat);
  if (combat && dataOf(readFight(combat))?.id === id) {
    const paying = entries.filter(({ loss }) => loss.length > 0).map(({ character }) => character);
    const charged = [...encounterOf(combat).charged, ...paying];
    await saveEncounter(combat, { enabled: false, charged }, { dropFight: true });
  }
  await applyBodySteps(pending.steps, { held: true });
  await syncEffects(pending.characters);
  for (const entry of entries) await chargeAndBleed(entry);
  if (combat) await restorePlaces(combat, pending.places, pending.characters);
  await postCards({ combat: null, fight: id, key: `${id}.end` }, pending);
  await postSummary(aftermath);
  await saveAftermath({ ...aftermath, pending: null });
}

async function chargeAndBleed({ character, loss, bleeds }: Entry): Promise<void> {
  const actor = tokenFrom(character)?.actor;
  if (!actor) return;
  const adapter = system();
  const due = loss.filter(({ path, from }) => storedNumber(actor, path) === from);
  if (due.length > 0 && adapter.writeScoreLoss) await adapter.writeScoreLoss(actor, due);
  else if (due.length > 0) await actor.update(Object.fromEntries(due.map(({ path, to }) => [path, to])), ours());
  if (bleeds !== null) await adapter.startBleeding(actor, bleeds);
}

/** Finishes whatever endings a referee left half done, or never saw. */
export async function settleEndings(): Promise<void> {
  const { aftermaths, unsettled } = endings();
  for (const aftermath of aftermaths) await carryOut(aftermath);
  for (const fight of unsettled) if (!game.combats.has(fight.combat)) await endFight(fight);
}
