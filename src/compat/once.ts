/** Caches a result, such as a dynamic import: calling `import()` again would wait for a browser task. */
export function once<Result extends object>(load: () => Result): () => Result {
  let loading: Result | undefined;
  return () => (loading ??= load());
}
