import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";

const MOST_ERRORS = 50;

const block = (text) => text.replace(/^/gm, "    ");

/** Collects each step's verdict and screenshots. The text leaves out the server's address, so that it can be shared. */
export class Report {
  steps = [];
  errors = new Set();

  constructor({ url, folder, log }) {
    Object.assign(this, { host: new URL(url).host, folder, log });
  }

  get failed() {
    return this.steps.filter(({ verdict }) => verdict === "FAIL").length;
  }

  get summary() {
    const count = (wanted) => this.steps.filter(({ verdict }) => verdict === wanted).length;
    return `Passed: ${count("PASS")}. Failed: ${count("FAIL")}. Skipped: ${count("SKIPPED")}.`;
  }

  /** `pages` are photographed, by name. A page that has crashed costs only its picture. */
  async add(verdict, title, detail = "", pages = {}) {
    const step = { verdict, title, detail: stripVTControlCharacters(detail), pictures: [] };
    this.steps.push(step);
    this.log(`${verdict} ${title}`);
    if (verdict === "FAIL") this.log(block(step.detail));
    mkdirSync(this.folder, { recursive: true });
    for (const [name, page] of Object.entries(pages)) {
      const file = `${String(this.steps.length).padStart(2, "0")}-${name}.png`;
      const picture = await page.screenshot({ path: path.join(this.folder, file) }).catch(() => null);
      if (picture) step.pictures.push(`![What the ${name} saw](${file})`);
    }
  }

  save() {
    const sections = this.steps.flatMap(({ verdict, title, detail, pictures }) => [
      `## ${verdict}: ${title}`,
      ...(detail ? [block(detail)] : []),
      ...pictures,
    ]);
    const errors = [...this.errors].slice(0, MOST_ERRORS).map(block);
    const parts = ["# TACT in a running world", this.summary, ...sections, "## Errors that the pages logged"];
    const file = path.join(this.folder, "report.md");
    const text = [...parts, ...(errors.length > 0 ? errors : ["None."])].join("\n\n");
    writeFileSync(file, `${text.replaceAll(this.host, "server")}\n`);
    return file;
  }
}
