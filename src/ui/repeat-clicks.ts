import { notify } from "../compat/i18n";

// When a character leaves, the replacement's button appears in the same place. A double click must not press it too.

/** How long a button ignores clicks after a change. */
const PAUSE_MS = 1200;

/** How far the pointer may drift between two clicks on one spot. */
const DRIFT_PX = 10;

export interface Press {
  /** What the button does. */
  action: string;
  /** The character or item that it acts on. */
  subject: string;
  /** The tracker row that it is in, if any. */
  row?: string | undefined;
  /** Whether doing it twice to the same subject is safe, as it is for a roll that is owed twice. */
  repeatable?: boolean;
  /** Missing for a key press. */
  point?: { x: number; y: number } | undefined;
}

export const pointOf = ({ detail, clientX: x, clientY: y }: MouseEvent) => (detail > 0 ? { x, y } : undefined);

/** The last press, and the last button that vanished from under the pointer. Each expires at `until`. */
let pressed: { press: Press; until: number } | undefined;
let vanished: typeof pressed;

const isSameSpot = ({ point: a }: Press, { point: b }: Press) =>
  a !== undefined && b !== undefined && Math.hypot(a.x - b.x, a.y - b.y) <= DRIFT_PX;

const isSameRowButton = (a: Press, b: Press) => a.row !== undefined && a.row === b.row && a.action === b.action;

function isRepeat(press: Press): boolean {
  const [last, gone] = [pressed, vanished].map((each) => (each && performance.now() < each.until ? each.press : null));
  if (gone && gone.subject !== press.subject && isSameSpot(gone, press)) return true;
  if (!last) return false;
  if (last.subject !== press.subject) return isSameSpot(last, press) || isSameRowButton(last, press);
  return isSameSpot(last, press) && !(press.repeatable && last.action === press.action);
}

/** Runs `act`, unless the click repeats the last one. The user is then told, and the pause starts again. */
export async function unlessRepeat({ detail }: MouseEvent, press: Press, act: () => unknown): Promise<void> {
  const repeats = detail > 1 || isRepeat(press);
  const record = (pressed = { press, until: performance.now() + PAUSE_MS });
  if (repeats) {
    notify("info", "notice.repeatClick");
    return;
  }
  await act();
  // Restart the pause: on a slow connection, the replacement's button appears long after the click.
  record.until = performance.now() + PAUSE_MS;
}

/** Call when the button under the pointer is removed by something other than the user's own click. */
export const noteVanished = (press: Press) => void (vanished = { press, until: performance.now() + PAUSE_MS });

/** Call on a click that shows that the next one is deliberate, such as opening a picker. */
export const forgetPresses = () => void (pressed = vanished = undefined);
