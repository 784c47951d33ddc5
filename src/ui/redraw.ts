const painters: (() => void)[] = [];
let queued = false;

export const onRedraw = (paint: () => void) => void painters.push(paint);

/** Brings our own parts up to date, once per burst of changes. It never renders anything of Foundry's. */
export function redraw(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const paint of painters) paint();
  });
}
