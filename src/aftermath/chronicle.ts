import { valueAt } from "../compat/documents";
import { localize, withoutLinks } from "../compat/i18n";
import type { FightEvent } from "../rules/tact/events";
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
  if (event.type !== "rolled") return localize(`chronicle.${event.type}`, { name });
  const { die, score, result } = event;
  return localize(`chronicle.rolled.${result}`, { name, die, score, scoreName: system().scoreName() });
}

function contextFor(aftermath: Aftermath) {
  const rounds: { round: number; lines: string[] }[] = [];
  for (const { round, event } of aftermath.annals) {
    if (rounds.at(-1)?.round !== round) rounds.push({ round, lines: [] });
    rounds.at(-1)?.lines.push(lineFor(event, aftermath));
  }
  const rows = aftermath.entries.map((entry) => ({
    name: entry.name,
    hp: hpFact(entry),
    facts: factsAbout(entry, { forGM: true, withFate: true }),
  }));
  return { lastRound: aftermath.rounds, rounds, rows };
}

async function render(aftermath: Aftermath): Promise<string> {
  const template = "modules/tact/templates/windows/chronicle.hbs";
  return withoutLinks(await foundry.applications.handlebars.renderTemplate(template, contextFor(aftermath)));
}

/** A hash of the page's text, used to detect that someone has edited it. */
function checksum(html: string): number {
  let sum = 0;
  for (const letter of wordsIn(html)) sum = (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return sum;
}

function pageData(content: string) {
  const flags: object = { tact: { chronicle: { format: FORMAT, checksum: checksum(content) } } };
  return { text: { content }, flags };
}

/** Creates or rewrites the chronicle page. Only GMs can see a new journal entry. */
export async function writeChronicle(aftermath: Aftermath, id: string): Promise<void> {
  const data = pageData(await render(aftermath));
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

/** Returns a function that updates the saved chronicle, or undefined if it is current or someone has edited it. */
export async function chronicleUpdate(aftermath: Aftermath): Promise<(() => Promise<unknown>) | undefined> {
  const page = game.journal.get(aftermath.chronicle ?? "")?.pages.get(PAGE);
  const written = page && checksum(page.text.content ?? "");
  if (!page || written !== valueAt(page, "flags.tact.chronicle.checksum")) return undefined;
  const content = await render(aftermath);
  return checksum(content) === written ? undefined : () => page.update(pageData(content));
}
