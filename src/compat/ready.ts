/** The types take the game for ready, even before it is. */
export const isReady = ({ ready }: { ready: boolean } = game) => ready;

/** For code that loads late, when the `ready` hook may already have been called. */
export const whenReady = (work: () => void) => (isReady() ? work() : void Hooks.once("ready", work));
