import { isUnedited, pageData, renderChronicle } from "../aftermath/chronicle";
import { dateOf, titleOf } from "../aftermath/facts";
import { localize, withoutLinks } from "../compat/i18n";
import type { Grave } from "../rules/party/party";
import { endings } from "../storage/endings";
import { savedParty } from "../storage/party";

const GRAVEYARD_PAGE = "tactGraveyard000";

const joined = (...parts: string[]) => parts.filter(Boolean).join(" · ");

/** A grave's two lines: who they were, and how, where and when they died. */
export const inscriptionOf = ({ occupation, player, how, by, place, at }: Grave) => ({
  who: joined(occupation, player),
  death: joined(localize(`party.grave.${how}${by ? "By" : ""}`, { by }), place, at > 0 ? dateOf(at) : ""),
});

async function renderGraveyard(graves: readonly Grave[]): Promise<string> {
  const rows = graves.map((grave) => ({ ...grave, ...inscriptionOf(grave) }));
  const template = "modules/tact/templates/party/graveyard-page.hbs";
  return withoutLinks(await foundry.applications.handlebars.renderTemplate(template, { rows }));
}

/** Saves the graveyard, and a chronicle of each recent fight, where the players can read them. Edited pages stay. */
export async function writeJournal(): Promise<void> {
  const { journal: _id, graves } = savedParty();
  if (_id === undefined) return;
  const pageOf = (_id: string, name: string, content: string, sort: number) =>
    ({ _id, name, type: "text", sort, ...pageData(content) }) as const;
  const chronicles = endings()
    .aftermaths.filter(({ trimmed }) => !trimmed)
    .map(async (each) => {
      const content = await renderChronicle(each, { forGM: false });
      return pageOf(each.id, titleOf(each), content, Math.floor(each.endedAt / 1000));
    });
  const name = localize("party.grave.title");
  const pages = [pageOf(GRAVEYARD_PAGE, name, await renderGraveyard(graves), 0), ...(await Promise.all(chronicles))];

  const entry = game.journal.get(_id);
  if (!entry) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await JournalEntry.implementation.create({ _id, name, ownership, pages }, { keepId: true });
    return;
  }
  const added = pages.filter((page) => !entry.pages.has(page._id));
  const updated = pages.filter((page) => isUnedited(entry.pages.get(page._id)));
  const changes = updated.map(({ _id, text, flags }) => ({ _id, text, flags }));
  if (changes.length > 0) await entry.updateEmbeddedDocuments("JournalEntryPage", changes);
  if (added.length > 0) await entry.createEmbeddedDocuments("JournalEntryPage", added, { keepId: true });
}
