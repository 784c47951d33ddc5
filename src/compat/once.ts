/** Even a module that is already loaded takes `import()` a trip through the browser's queue. */
export function once<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}
