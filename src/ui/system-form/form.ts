import * as v from "valibot";
import { dataOf, describe } from "../../storage/reading";
import { readSystemFields, saveSystemFields } from "../../storage/system-fields";
import { numberAt, storedNumber } from "../../compat/documents";
import { notify, localize } from "../../compat/i18n";
import { MAX_SCORE_NAME, NO_FIELDS, SystemFields } from "../../systems/fields";
import { numberPaths } from "./numbers";
import { missingFrom, previewOf, ROLES, shortPath } from "./preview";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ID = "tact-system-form";

/** The system's first token bar is nearly always its HP. */
function suggestion(actor: Actor.Implementation | undefined): SystemFields {
  const bar = `system.${game.system.primaryTokenAttribute ?? ""}`;
  if (!actor || storedNumber(actor, `${bar}.value`) === null) return NO_FIELDS;
  return { ...NO_FIELDS, hp: `${bar}.value`, maxHp: numberAt(actor, `${bar}.max`) === null ? null : `${bar}.max` };
}

/**
 * The options for one field.
 * HP lists only stored numbers, since TACT writes it. The current choice is always listed.
 */
function choicesFor(role: (typeof ROLES)[number], actor: Actor.Implementation | undefined, chosen: string | null) {
  const read = (path: string) => (actor ? (role === "hp" ? storedNumber : numberAt)(actor, path) : null);
  const paths = actor ? numberPaths(actor).filter((path) => read(path) !== null) : [];
  return [...new Set([...paths, ...(chosen === null ? [] : [chosen])])].map((path) => ({
    value: path,
    label: `${shortPath(path)} (${read(path) ?? "–"})`,
    selected: path === chosen,
  }));
}

class SystemForm extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    tag: "form",
    window: { title: "TACT.systems.form.title", icon: "fa-solid fa-heart-pulse", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: {
      handler(this: SystemForm) {
        return this.#save();
      },
    },
  };

  static override PARTS = {
    fields: { template: "modules/tact/templates/system-form.hbs" },
    preview: { template: "modules/tact/templates/system-form-preview.hbs" },
    footer: { template: "modules/tact/templates/system-form-footer.hbs" },
  };

  #actor = game.actors.find(({ hasPlayerOwner }) => hasPlayerOwner) ?? game.actors.contents[0];
  #fields: SystemFields = dataOf(readSystemFields()) ?? suggestion(this.#actor);

  async #save(): Promise<void> {
    this.#readInputs();
    const [stored, result] = [readSystemFields(), v.safeParse(SystemFields, this.#fields)];
    if (stored.state === "unreadable" && stored.reason === "newerFormat") notify("error", "systems.newerFormat");
    else if (!result.success) notify("error", "systems.form.invalid", { detail: describe(result.issues) });
    else {
      await saveSystemFields(result.output);
      await this.close();
    }
  }

  #readInputs(): void {
    const input = (name: string) =>
      this.element.querySelector<HTMLInputElement | HTMLSelectElement>(`[name="${name}"]`)?.value.trim() ?? "";
    this.#actor = game.actors.get(input("actor"));
    this.#fields = { ...NO_FIELDS, scoreName: input("scoreName") };
    for (const role of ROLES) this.#fields[role] = input(role) || null;
  }

  protected override _onChangeForm(): void {
    const before = this.#actor;
    this.#readInputs();
    // Don't re-render the footer: that would lose a click on Save that caused this change event.
    void this.render({ parts: this.#actor === before ? ["preview"] : ["fields", "preview"] });
  }

  protected override async _prepareContext(
    options: Parameters<SystemForm["_configureRenderOptions"]>[0] & { isFirstRender: boolean },
  ) {
    const [actor, fields, stored] = [this.#actor, this.#fields, readSystemFields()];
    const preview = actor ? previewOf(actor, fields) : { facts: [], warnings: [localize("systems.preview.noActor")] };
    const fault = stored.state === "unreadable" ? [localize(`systems.${stored.reason}`)] : [];
    return {
      ...(await super._prepareContext(options)),
      id: ID,
      actors: game.actors.contents
        .map(({ id, name }) => ({ value: id, label: name, selected: id === actor?.id }))
        .sort((a, b) => a.label.localeCompare(b.label)),
      roles: ROLES.map((role) => ({
        role,
        label: localize(`systems.form.${role}.label`),
        hint: localize(`systems.form.${role}.hint`),
        choices: choicesFor(role, actor, fields[role]),
      })),
      scoreName: fields.scoreName,
      maxLength: MAX_SCORE_NAME,
      facts: preview.facts,
      warnings: [...fault, ...missingFrom(fields), ...preview.warnings],
    };
  }
}

export async function openSystemForm(): Promise<void> {
  await (foundry.applications.instances.get(ID) ?? new SystemForm()).render({ force: true });
}
