import { say, withoutLinks } from "../../host/words";
import type { FightEvent } from "../../rules/tact/events";
import { system } from "../../systems";
import type { Aftermath } from "../storage/endings";
import { factsAbout, titleOf } from "./facts";

/** Always the same page, so that pages which the GM adds to the entry are left alone. */
const PAGE = "tactChronicle000";

function lineFor(event: FightEvent, { names }: Aftermath): string {
  const id = "character" in event ? event.character : null;
  const name = names.find(({ character }) => character === id)?.name ?? say("chronicle.someone");
  if (event.type === "undone") return say("chronicle.undone", { action: say(`undo.${event.action}`, { name }) });
  if (event.type !== "rolled") return say(`chronicle.${event.type}`, { name });
  const { die, score, result } = event;
  return say(`chronicle.rolled.${result}`, { name, die, score, scoreName: system().scoreName() });
}

function contextFor(aftermath: Aftermath) {
  const rounds: { round: number; lines: string[] }[] = [];
  for (const { round, event } of aftermath.annals) {
    if (rounds.at(-1)?.round !== round) rounds.push({ round, lines: [] });
    rounds.at(-1)?.lines.push(lineFor(event, aftermath));
  }
  const rows = aftermath.entries.map((entry) => ({
    name: entry.name,
    hp: entry.hp === null ? "" : say("hp", { hp: entry.hp, max: entry.maxHp ?? entry.hp }),
    facts: factsAbout(entry, { forGM: true, withFate: true }),
  }));
  return { lastRound: aftermath.rounds, rounds, rows };
}

/** A new entry is the GM's alone, until they share it. */
export async function writeChronicle(aftermath: Aftermath, id: string): Promise<void> {
  const template = "modules/tact/templates/windows/chronicle.hbs";
  const content = withoutLinks(await foundry.applications.handlebars.renderTemplate(template, contextFor(aftermath)));
  const page = { _id: PAGE, name: say("chronicle.page"), type: "text", text: { content } } as const;
  const entry = game.journal.get(id);
  const written = entry?.pages.get(PAGE);
  if (written) await written.update({ text: { content } });
  else if (entry) await entry.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  else {
    const name = say("chronicle.name", { fight: titleOf(aftermath) });
    await JournalEntry.implementation.create({ _id: id, name, pages: [page] }, { keepId: true });
  }
}
