import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import vm from "node:vm";

const compiled = new Map();

function compile(file, options) {
  const { mtimeMs } = statSync(file);
  const known = compiled.get(file);
  if (known?.mtimeMs === mtimeMs) return new vm.SourceTextModule(known.source, { ...options, cachedData: known.code });
  const source = readFileSync(file, "utf8");
  const module = new vm.SourceTextModule(source, options);
  compiled.set(file, { mtimeMs, source, code: module.createCachedData() });
  return module;
}

/** Gives `import(url)` for one context, over the same URLs that a page would use. */
export function createImporter(context, packages) {
  if (!vm.SourceTextModule) throw new Error("Headless clients need Node's --experimental-vm-modules flag.");
  const modules = new Map();
  const resolve = (specifier, from) => path.posix.resolve(path.posix.dirname(from), specifier);
  let linking = Promise.resolve();

  function load(url) {
    if (modules.has(url)) return modules.get(url);
    const file = packages.locate(url);
    if (!file) throw new Error(`Cannot import ${url}: there is no such file.`);
    const module = compile(file, {
      context,
      identifier: url,
      initializeImportMeta: (meta) => (meta.url = `http://localhost${url}`),
      importModuleDynamically: (specifier) => evaluate(resolve(specifier, url)),
    });
    modules.set(url, module);
    return module;
  }

  async function evaluate(url) {
    const module = load(url);
    const linker = (specifier, from) => load(resolve(specifier, from.identifier));
    // Two graphs that share a file cannot be linked at the same time.
    const linked = linking.then(() => module.status === "unlinked" && module.link(linker));
    linking = linked.catch(() => {});
    await linked;
    await module.evaluate();
    return module;
  }

  return async (url) => (await evaluate(resolve(url, "/"))).namespace;
}
