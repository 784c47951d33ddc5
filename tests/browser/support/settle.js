const watched = new WeakMap();

/** A page cannot tell that an `import()` is under way, so its requests are watched from outside. */
export function watchImports(world, page) {
  if (!watched.has(world)) watched.set(world, { pages: [], imports: [] });
  const { pages, imports } = watched.get(world);
  pages.push(page);
  page.on("request", (request) => {
    if (request.resourceType() !== "script") return;
    const loaded = request.response().then((response) => response?.finished());
    // A page that closes leaves its requests unanswered. The round trip lets the script run.
    imports.push(loaded.then(() => page.evaluate(() => new Promise(requestAnimationFrame))).catch(() => {}));
  });
}

/** Waits until nothing is pending on any client, lazily loaded code included. */
export async function settle(world) {
  const { pages = [], imports = [] } = watched.get(world) ?? {};
  do {
    await Promise.all(imports.splice(0));
    await world.settled();
    // The browser reports a request on another connection than the world's, so it may not have arrived yet.
    await Promise.all(pages.map((page) => page.isClosed() || page.evaluate(() => {}).catch(() => {})));
  } while (imports.length > 0);
}
