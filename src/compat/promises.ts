/** Like `Promise.all`, but waits for every promise before rejecting, so that a retry never overlaps a pending write. */
export async function all(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Resolves to the promise's value, or to undefined after `ms`. */
export function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** Gives a function that runs jobs one at a time, in order. A job that fails does not stop the next. */
export function createLock() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Result | Promise<Result>): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
