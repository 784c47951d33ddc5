import { sleep } from "../compat/promises";
import type { Work } from "../rules/forecast/run";

const SLICE_MS = 15;

/** Does the work a slice at a time, so that the page stays responsive. Rejects once `signal` is aborted. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal?: AbortSignal,
  onProgress?: () => void,
): Promise<Result> {
  for (let isFirst = true; ; isFirst = false) {
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    // Its time comes out of the slice's.
    if (!isFirst) onProgress?.();
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await sleep(0);
  }
}
