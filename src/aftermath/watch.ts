import { once } from "../compat/once";
import { whenReady } from "../compat/ready";
import { type Entry, isLeftAtZero } from "../rules/tact/entries";
import { findActor } from "../combat/lookup";
import { enqueue, reportFailure } from "../socket/queue";
import { enqueueOnLeader } from "../socket/leader";
import { type Aftermath, endings, findAftermath, isUnfinished, saveAftermath } from "../storage/endings";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";

const reports = once(() => import("./reports"));

const changedActors = new Set<string>();

/** Bleeding that the GM has not tended or waived, so its state must be read from the sheet. */
const leftBleeding = ({ bleeding }: Entry) => bleeding?.ended === null || bleeding?.ended === "rescued";

/** The Aftermaths to keep up to date: each actor's latest, and any earlier one that left them bleeding. */
function aftermathsAbout(actors: readonly string[]): Aftermath[] {
  const { aftermaths } = endings();
  const about = actors.flatMap((uuid) => {
    const entriesIn = ({ entries }: Aftermath) => entries.filter(({ actor }) => actor === uuid);
    const latest = aftermaths.findLast((each) => entriesIn(each).length > 0);
    return aftermaths.filter((each) => each === latest || entriesIn(each).some(leftBleeding));
  });
  return [...new Set(about)].filter((each) => !isUnfinished(each));
}

async function rewrite(id: string): Promise<void> {
  const aftermath = findAftermath(id);
  if (aftermath) await (await reports()).updateReports(aftermath);
}

/** Checks before it asks to be the leader, so that nothing is sent when no report is stale. */
async function checkReports(): Promise<void> {
  const actors = [...changedActors];
  changedActors.clear();
  for (const aftermath of aftermathsAbout(actors)) {
    if (!(await (await reports()).hasStaleReports(aftermath))) continue;
    enqueueOnLeader(() => rewrite(aftermath.id));
  }
}

/** Queues one check for a whole burst of changes. */
function noteChange(uuid: string): void {
  if (!game.user.isActiveGM) return;
  if (changedActors.size === 0) enqueue(checkReports).catch(reportFailure);
  changedActors.add(uuid);
}

/** R31: records that someone whom a fight left at 0 HP has been healed. */
function noteHealing(actor: Actor.Implementation): void {
  const isTheirs = (entry: Entry) => entry.actor === actor.uuid;
  const latest = () => endings().aftermaths.findLast(({ entries }) => entries.some(isTheirs));
  const needsRecording = () => latest()?.entries.some((entry) => isTheirs(entry) && isLeftAtZero(entry));
  if (!game.user.isActiveGM || (shownHp(actor, system().fields.hp) ?? 0) <= 0 || !needsRecording()) return;
  async function record(): Promise<void> {
    const aftermath = needsRecording() && latest();
    if (!aftermath) return;
    const entries = aftermath.entries.map((entry) => (isTheirs(entry) ? { ...entry, healedSince: true } : entry));
    await saveAftermath({ ...aftermath, entries });
  }
  enqueueOnLeader(record);
}

/** Updates summary cards and chronicles when someone is healed, cured or killed after the fight. */
export function watchSheets(): void {
  const onChange = (actor: Actor.Implementation) => {
    // Ignore changes during a later fight: that fight's own Aftermath will report them.
    if (!findActor(actor)) noteChange(actor.uuid);
  };
  Hooks.on("updateActor", onChange);
  Hooks.on("updateActor", (actor) => {
    if (!findActor(actor)) noteHealing(actor);
  });
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => {
      const actor = parent?.documentName === "Item" ? parent.parent : parent;
      if (actor) onChange(actor);
    });
  }
  // Someone may have been healed or killed while no GM was online, or in the course of a later fight.
  const checkTheBleeding = () => {
    const bleeding = endings().aftermaths.flatMap(({ entries }) => entries.filter(leftBleeding));
    for (const { actor } of bleeding) noteChange(actor);
  };
  whenReady(checkTheBleeding);
  Hooks.on("tact.ended", checkTheBleeding);
}
