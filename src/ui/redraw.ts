const listeners: (() => void)[] = [];
let queued = false;

export const onRedraw = (listener: () => void) => void listeners.push(listener);

/** Redraws TACT's own elements, once per burst of changes. It never re-renders Foundry's applications. */
export function redraw(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const listener of listeners) listener();
  });
}
