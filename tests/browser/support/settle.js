const watched = new WeakMap();

/** Runs in the page. */
function installImportList() {
  globalThis.imports = [];
  globalThis.noteImport = (loading) => (globalThis.imports.push(loading), loading);
}

/**
 * A page cannot tell that an `import()` is under way, and its request ends before the script has run. So the module's
 * scripts are served with each `import()` wrapped. The server does it, since intercepting requests slows every one.
 */
function wrapImports(url, body) {
  if (!/^\/modules\/tact\/dist\/.*\.js$/.test(url)) return body;
  return String(body).replace(/\bimport\((.[\w./-]+\.js.)\)/g, "noteImport(import($1))");
}

/** Serves the world to pages that `watchImports` has prepared. */
export const serve = async (world) => ({ world, url: await world.listen(0, wrapImports) });

/** Call this before the page joins. */
export async function watchImports(world, page) {
  watched.set(world, [...(watched.get(world) ?? []), page]);
  await page.addInitScript(installImportList);
}

/** Waits for every page's imports, and gives how many there have been. */
async function finishImports(world) {
  const finish = () => Promise.allSettled(globalThis.imports).then(() => globalThis.imports.length);
  // A page may have closed, or be reloading.
  const counts = await Promise.all((watched.get(world) ?? []).map((page) => page.evaluate(finish).catch(() => 0)));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Waits until nothing is pending on any client, lazily loaded code included. */
export async function settle(world) {
  let [before, after] = [undefined, await finishImports(world)];
  while (before !== after) {
    await world.settled();
    [before, after] = [after, await finishImports(world)];
  }
}
