import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";
import { moduleRunnerTransform } from "vite";

// Node 20 never frees a context that has held a `vm.SourceTextModule`, and simulations open thousands of them.
// So Vite rewrites each module as a function, which is compiled once and shared by every context.

const PARAMETERS = ["exportName", "exportAll", "import", "dynamic_import", "import_meta"].map(
  (name) => `__vite_ssr_${name}__`,
);
const compiled = new Map();
const lineCount = (text) => text.split("\n").length;

async function toScript(file, url) {
  const source = readFileSync(file, "utf8");
  const { code } = await moduleRunnerTransform(source, null, url, source);
  const lineOffset = lineCount(source) - lineCount(code);
  return new vm.Script(`(async function (${PARAMETERS}) { "use strict"; ${code}\n})`, { filename: url, lineOffset });
}

export function compile(file, url) {
  const { mtimeMs } = statSync(file);
  if (compiled.get(file)?.mtimeMs !== mtimeMs) compiled.set(file, { mtimeMs, script: toScript(file, url) });
  return compiled.get(file).script;
}

/** Gives `import(url)` for one context, over the same URLs that a page would use. `during` is shown each `import()`. */
export function createImporter(context, packages, during) {
  const modules = new Map();

  async function evaluate(url, exports, importers) {
    const file = packages.locate(url);
    if (!file) throw new Error(`Cannot import ${url}: there is no such file.`);
    const exportName = (name, get) =>
      Object.defineProperty(exports, name, { get, enumerable: true, configurable: true });
    function exportAll(other) {
      for (const name in other) if (name !== "default" && !(name in exports)) exportName(name, () => other[name]);
    }
    async function importBeside(specifier, { importedNames = [] } = {}) {
      const other = await load(path.posix.resolve(path.posix.dirname(url), specifier), [...importers, url]);
      const missing = importedNames.find((name) => !(name in other));
      if (missing) throw new SyntaxError(`${url} imports "${missing}", which ${specifier} does not export.`);
      return other;
    }
    function importLater(specifier) {
      const loading = importBeside(specifier);
      during(loading);
      return loading;
    }
    const body = (await compile(file, url)).runInContext(context);
    await body(exportName, exportAll, importBeside, importLater, { url: `http://localhost${url}` });
  }

  async function load(url, importers) {
    if (!modules.has(url)) {
      const exports = Object.create(null);
      modules.set(url, { exports, evaluated: evaluate(url, exports, importers) });
    }
    const { exports, evaluated } = modules.get(url);
    if (!importers.includes(url)) await evaluated;
    return exports;
  }

  return (url) => load(path.posix.resolve("/", url), []);
}
