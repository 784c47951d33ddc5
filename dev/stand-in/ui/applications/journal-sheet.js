import { cleanHTML } from "./dom.js";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.js";
import { DocumentSheetV2 } from "./sheets.js";
import { TextEditor } from "./ux.js";

/** Shows a journal entry's text pages, one below another. It cannot edit them. */
export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet"], viewPermission: "OBSERVER", position: { width: 560 } };
  static PARTS = { pages: { template: "stand-in/ui/templates/journal.hbs", scrollable: [""] } };

  async _prepareContext(options) {
    const shown = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    const secrets = this.document.isOwner;
    const pages = shown.map(async ({ name, text }) => ({
      name,
      html: cleanHTML(await TextEditor.enrichHTML(text.content, { secrets })),
    }));
    return { ...(await super._prepareContext(options)), pages: await Promise.all(pages) };
  }
}
