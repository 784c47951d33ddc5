/** Like `Promise.all`, but a failure waits for the rest, so that no write is still under way when it is retried. */
export async function all(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
