const imports = new WeakMap();

/** A page cannot tell that an `import()` is under way, so its requests are watched from outside. */
export function watchImports(world, page) {
  if (!imports.has(world)) imports.set(world, []);
  page.on("request", (request) => {
    if (request.resourceType() !== "script") return;
    const loaded = request.response().then((response) => response?.finished());
    // A page that closes leaves its requests unanswered. The round trip lets the script run.
    imports.get(world).push(loaded.then(() => page.evaluate(() => new Promise(requestAnimationFrame))).catch(() => {}));
  });
}

/** Waits until nothing is pending on any client, lazily loaded code included. */
export async function settle(world) {
  await world.settled();
  while (imports.get(world)?.length > 0) {
    await Promise.all(imports.get(world).splice(0));
    await world.settled();
  }
}
