import { notify, localize } from "../compat/i18n";
import { reportOf, summaryOf } from "./report";
import { type Result, runSelfCheck } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class SelfCheck extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "tact-self-check",
    // Inside a form, Foundry does not capture Tab and Space.
    tag: "form",
    classes: ["tact"],
    window: { title: "TACT.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 620 },
    actions: {
      run(this: SelfCheck) {
        void this.#run();
      },
      copy(this: SelfCheck) {
        void this.#copy();
      },
    },
  };

  static override PARTS = { page: { template: "modules/tact/templates/self-check.hbs" } };

  #running = false;
  #results: Result[] | undefined;

  async #run(): Promise<void> {
    if (this.#running) return;
    [this.#running, this.#results] = [true, undefined];
    await this.render();
    this.#results = await runSelfCheck().finally(() => (this.#running = false));
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results ?? []));
    notify("info", "selfCheck.copied");
  }

  protected override async _prepareContext(
    options: Parameters<SelfCheck["_configureRenderOptions"]>[0] & { isFirstRender: boolean },
  ) {
    const results = this.#results;
    return {
      ...(await super._prepareContext(options)),
      running: this.#running,
      status: this.#running ? localize("selfCheck.running") : results && summaryOf(results),
      failed: results?.some(({ verdict }) => verdict === "fail"),
      report: results && reportOf(results),
    };
  }
}

/** One instance, so that closing the window does not lose the report or allow two runs at once. */
let shown: SelfCheck | undefined;

export async function openSelfCheck(): Promise<void> {
  if (game.user.isGM) await (shown ??= new SelfCheck()).render({ force: true });
  else notify("warn", "refusal.gmOnly");
}
