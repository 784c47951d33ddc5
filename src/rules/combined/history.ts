import type { Fight } from "../tact/fight";

// Both rule sets number their actions from one counter. A Tactics action and what it sets off in TACT share a number.

interface TacticsAction {
  sequence?: number | undefined;
  /** Release 0.1.0 had no numbers. It saved how many TACT actions this one set off, and a summary of the last. */
  tact?: { caused: number; latest: string } | undefined;
}

export const lastSequenceOf = (fight: Fight | undefined) => fight?.history.at(-1)?.sequence ?? 0;

/** Gives `sequence` to the action that was added since `before`, if one was. */
export function numbered(fight: Fight, before: Fight, sequence: number): Fight {
  const added = fight.history.at(-1);
  if (!added || before.history.includes(added)) return fight;
  return { ...fight, history: fight.history.with(-1, { ...added, sequence }) };
}

/** Whether this action is later than all of TACT's, and so is the one that Undo takes back. */
export function isLatest({ sequence, tact }: TacticsAction, fight: Fight | undefined): boolean {
  const last = fight?.history.at(-1);
  if (!last) return true;
  if (sequence !== undefined || last.sequence !== undefined) return (sequence ?? 0) >= (last.sequence ?? 0);
  return tact?.latest.startsWith([last.type, last.character, last.turnsSeen, ""].join()) === true;
}

/** How many of TACT's latest actions are undone along with this one. */
export const countSetOffBy = ({ sequence, tact }: TacticsAction, fight: Fight) =>
  sequence === undefined ? (tact?.caused ?? 0) : Number(lastSequenceOf(fight) === sequence);
