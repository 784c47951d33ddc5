/** Caches a dynamic import. Calling `import()` again would wait for a browser task, even once the module is loaded. */
export function once<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}
