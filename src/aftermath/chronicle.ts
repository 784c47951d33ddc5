import { luckText } from "../chat/luck-lines";
import { localize, withoutLinks } from "../compat/i18n";
import type { FightEvent } from "../rules/tact/events";
import { GM_SEAT } from "../rules/tact/fight";
import { isSecret } from "../combat/lookup";
import { system } from "../systems";
import type { Aftermath } from "../storage/endings";
import { FORMAT } from "../storage/reading";
import { factsAbout, hpFact, titleOf } from "./facts";
import { wordsIn } from "./words-in";

/** A fixed page id, so that saving again leaves the GM's own pages alone. */
const PAGE = "tactChronicle000";

function lineFor(event: FightEvent, { names, entries }: Aftermath): string {
  const id = "character" in event ? event.character : null;
  const name = [...names, ...entries].find(({ character }) => character === id)?.name ?? localize("chronicle.someone");
  if (event.type === "undone")
    return localize("chronicle.undone", { action: localize(`undo.${event.action}`, { name }) });
  if (event.type === "tappedOut" && event.surrendered) return localize("chronicle.surrendered", { name });
  if (event.type === "luckBurned") return luckText(event, name);
  if (event.type !== "rolled") return localize(`chronicle.${event.type}`, { name });
  const { die, score, result } = event;
  return localize(`chronicle.rolled.${result}`, { name, die, score, scoreName: system().scoreName() });
}

/** R6: whether the players are to read nothing of this event. */
function isSecretEvent(event: FightEvent, { entries }: Aftermath): boolean {
  if (event.type === "undone") return true;
  const id = "character" in event ? event.character : null;
  return id !== null && (entries.find(({ character }) => character === id)?.secret ?? isSecret(null, id));
}

function contextFor(aftermath: Aftermath, forGM: boolean) {
  const rounds: { round: number; lines: string[] }[] = [];
  for (const { round, event } of aftermath.annals) {
    if (!forGM && isSecretEvent(event, aftermath)) continue;
    if (rounds.at(-1)?.round !== round) rounds.push({ round, lines: [] });
    rounds.at(-1)?.lines.push(lineFor(event, aftermath));
  }
  const shown = aftermath.entries.filter(({ seat, secret }) => forGM || (seat !== GM_SEAT && !secret));
  const rows = shown.map((entry) => ({
    name: entry.name,
    hp: hpFact(entry),
    facts: factsAbout(entry, { forGM, withFate: true }),
  }));
  return { lastRound: aftermath.rounds, rounds, rows };
}

export async function renderChronicle(aftermath: Aftermath, { forGM } = { forGM: true }): Promise<string> {
  const template = "modules/tact/templates/windows/chronicle.hbs";
  return withoutLinks(await foundry.applications.handlebars.renderTemplate(template, contextFor(aftermath, forGM)));
}

/** A hash of the page's text, used to detect that someone has edited it. */
function checksum(html: string): number {
  let sum = 0;
  for (const letter of wordsIn(html)) sum = (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return sum;
}

export function pageData(content: string) {
  const flags: object = { tact: { chronicle: { format: FORMAT, checksum: checksum(content) } } };
  return { text: { content }, flags };
}

/** Creates or rewrites the chronicle page. Only GMs can see a new journal entry. */
export async function writeChronicle(aftermath: Aftermath, id: string): Promise<void> {
  const data = pageData(await renderChronicle(aftermath));
  const page = { _id: PAGE, name: localize("chronicle.page"), type: "text", ...data } as const;
  const entry = game.journal.get(id);
  const written = entry?.pages.get(PAGE);
  if (written) await written.update(data);
  else if (entry) await entry.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  else {
    const name = localize("chronicle.name", { fight: titleOf(aftermath) });
    await JournalEntry.implementation.create({ _id: id, name, pages: [page] }, { keepId: true });
  }
}

/** Whether the page still has the text that TACT wrote. */
export const isUnedited = (page: JournalEntryPage.Implementation | undefined) =>
  page !== undefined && checksum(page.text.content ?? "") === page.flags.tact?.chronicle?.checksum;

/** Returns a function that updates the saved chronicle, or undefined if it is current or someone has edited it. */
export async function chronicleUpdate(aftermath: Aftermath): Promise<(() => Promise<unknown>) | undefined> {
  const page = game.journal.get(aftermath.chronicle ?? "")?.pages.get(PAGE);
  if (!page || !isUnedited(page)) return undefined;
  const content = await renderChronicle(aftermath);
  return checksum(content) === checksum(page.text.content ?? "") ? undefined : () => page.update(pageData(content));
}
