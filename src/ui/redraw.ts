const listeners: (() => void)[] = [];
let queued = false;
let changes = 0;

export const onRedraw = (listener: () => void) => void listeners.push(listener);

/** Goes up whenever anything that we show may have changed. */
export const changeCount = () => changes;

/** For when Foundry has rendered something that we draw on, and nothing else has changed. */
export function redrawUnchanged(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const listener of listeners) listener();
  });
}

/** Redraws TACT's own elements, once per burst of changes. It never re-renders Foundry's applications. */
export function redraw(): void {
  changes += 1;
  redrawUnchanged();
}
