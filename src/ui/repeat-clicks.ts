import { notify } from "../compat/i18n";

// When a character leaves, the next one's button takes the same place. A second click meant for the first must not act.

/** How long after a change its button ignores clicks. */
const PAUSE_MS = 1200;

/** How far the pointer may drift between two clicks on one spot. */
const DRIFT_PX = 10;

export interface Press {
  /** What the button does. */
  action: string;
  /** Whom it does it to. */
  subject: string;
  /** The tracker row that it is in, if any. */
  row?: string | undefined;
  /** Whether doing it twice to the same subject is safe, as it is for a roll that is owed twice. */
  repeatable?: boolean;
  /** Missing for a key press. */
  point?: { x: number; y: number } | undefined;
}

export const pointOf = ({ detail, clientX: x, clientY: y }: MouseEvent) => (detail > 0 ? { x, y } : undefined);

/** The last press, and the last button to vanish from under the pointer. Each counts until its time. */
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
  // On a slow link the newcomer's button appears long after the click.
  record.until = performance.now() + PAUSE_MS;
}

/** For a button that someone else's action has removed while the user was pointing at it. */
export const noteVanished = (press: Press) => void (vanished = { press, until: performance.now() + PAUSE_MS });

/** For a click that shows that the user has moved on, such as opening a picker. */
export const forgetPresses = () => void (pressed = vanished = undefined);
