import { groupBy } from "../group-by";
import type { Entry } from "../tact/entries";
import type { CommandOf, PartyRefusal } from "./commands";
import type { Member } from "./members";
import type { Mark, MemberRecord } from "./party";
import { recordFor, type Working } from "./world";

/** R33: whether this fate keeps someone from the party. */
export const keepsAway = ({ kind, cleared }: Mark) => !cleared && (kind === "captured" || kind === "fled");

type MarkKey = Pick<Mark, "aftermath" | "note">;

const isSame = (a: MarkKey, b: MarkKey) => a.aftermath === b.aftermath && a.note === b.note;

export function bringBack({ marks = [] }: MemberRecord): void {
  for (const mark of marks) mark.cleared ||= keepsAway(mark);
}

/** Sets their marks, and makes them away or ready if that adds the first fate that keeps them away or ends the last. */
function setMarks(record: MemberRecord, marks: Mark[]): void {
  const [was, is] = [record.marks?.some(keepsAway) === true, marks.some(keepsAway)];
  record.marks = marks.length > 0 ? marks : undefined;
  if (is && !was) record.availability = "away";
  else if (was && !is && record.availability === "away") record.availability = undefined;
}

function marksIn(aftermath: string, { fate: { kind, words }, conditions }: Entry): Mark[] {
  const fresh = { aftermath, cleared: false, accepted: false };
  const notes = conditions.flatMap(({ name, effect, waived }, note) =>
    effect === null ? { ...fresh, note, kind: null, words: name, cleared: waived } : [],
  );
  return kind === null && words === "" ? notes : [{ ...fresh, note: null, kind, words }, ...notes];
}

/** R33: copies fates and notes from the Aftermaths, which are not kept for ever, and follows changes to them. */
export function followAftermaths(work: Working, members: readonly Member[]): void {
  const { aftermaths } = work.world;
  const kept = new Set(aftermaths.map(({ id }) => id));
  const entries = groupBy(
    aftermaths.flatMap(({ id, entries: all }) => all.map((entry) => ({ id, entry }))),
    ({ entry }) => entry.actor,
  );
  for (const { actor, record } of members) {
    const [own, old] = [groupBy(entries.get(actor) ?? [], ({ id }) => id), record.marks ?? []];
    const latest = [...own.keys()].at(-1);
    const copied = [...own].flatMap(
      ([id, all]) => all.map(({ entry }) => marksIn(id, entry)).find(({ length }) => length) ?? [],
    );
    const current = copied.map((mark) => {
      const before = old.find((each) => isSame(each, mark) && each.kind === mark.kind);
      if (before) return { ...before, words: mark.words, cleared: before.cleared || mark.cleared };
      // Someone who has fought again since is evidently back.
      return { ...mark, cleared: mark.cleared || (keepsAway(mark) && mark.aftermath !== latest) };
    });
    const older = old.filter(({ aftermath, cleared }) => !own.has(aftermath) && (!cleared || kept.has(aftermath)));
    if (old.length + current.length > 0) setMarks(recordFor(work, actor), [...older, ...current]);
  }
}

const findMark = ({ record }: Member, key: MarkKey) => record.marks?.find((mark) => isSame(mark, key) && !mark.cleared);

export function clearMark(member: Member, key: MarkKey): PartyRefusal | undefined {
  const { record } = member;
  const found = findMark(member, key);
  if (!found) return "markGone";
  setMarks(record, record.marks?.map((mark) => (mark === found ? { ...mark, cleared: true } : mark)) ?? []);
  return undefined;
}

export const suggestionFor = ({ sheet }: Member, { kind, accepted }: Mark) =>
  (kind !== null && !accepted && sheet?.suggestions[kind]) || [];

/** R33: writes the fate's suggested fields, with whatever values the GM has put in them. */
export function acceptFate(work: Working, member: Member, command: CommandOf<"acceptFate">): PartyRefusal | undefined {
  const mark = findMark(member, command);
  if (!mark) return "markGone";
  if (mark.accepted) return "changeAccepted";
  const suggested = suggestionFor(member, mark);
  if (!command.values.every(({ path }) => suggested.some((change) => change.path === path))) return "notSuggested";
  const amounts = suggested.flatMap(({ path, from }) => {
    const to = command.values.find((value) => value.path === path)?.to ?? from;
    return to === from ? [] : { path, by: to - from };
  });
  mark.accepted = true;
  if (amounts.length > 0) work.writes.push({ kind: "add", actor: member.actor, amounts });
  return undefined;
}
