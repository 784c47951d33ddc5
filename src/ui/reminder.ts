import { fights } from "../combat/lookup";
import { notify } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import { isPlayerSeat } from "../rules/tact/standing";
import { isOpen, toggleFold } from "./buttons";
import { hostIn } from "./clicks";
import { isInSight } from "./in-sight";
import { portraitOf } from "./portraits";
import { owedRoll, type Prompt, question, surrender } from "./prompts";
import { viewContextOf } from "./view-context";
import { draw } from "./templates";

// What waits on this user floats over the page while they can see it neither in the tracker nor in chat.

const FOLD = "reminder";

/** No event tells of every way to lose sight of a prompt, so we look this often while one is waiting. */
const LOOK_EVERY_MS = 250;

/** The GM answers for foes, and for a player who is offline. */
const isMine = ({ seat }: Character) =>
  seat === game.user.id || (game.user.isGM && !(isPlayerSeat(seat) && game.users.get(seat)?.active));

const mayWait = (character: Character) =>
  (isMine(character) && (character.owedRolls > 0 || character.atDoor === "deciding")) ||
  (game.user.isGM && character.surrendering);

/** What waits on this user, in any fight, viewed or not. */
function waitingItems() {
  return fights().flatMap(({ combat, fight }) => {
    const characters = fight.characters.filter(mayWait);
    const viewContext = characters.length > 0 ? viewContextOf(combat) : undefined;
    if (!viewContext) return [];
    return characters.flatMap((character) => {
      const own = isMine(character) && (owedRoll(viewContext, character) || question(viewContext, character));
      const prompts = [own, game.user.isGM && surrender(viewContext, character)].filter((prompt) => prompt !== false);
      return prompts.length > 0 ? { ...portraitOf(viewContext, character), combat: combat.id, prompts } : [];
    });
  });
}

function isAnswerableElsewhere({ buttons: [first] }: Prompt): boolean {
  return [...document.querySelectorAll<HTMLElement>(".tact-prompt [data-command]")].some(
    (button) => button.dataset.command === first?.command && !button.closest(".tact-reminder") && isInSight(button),
  );
}

let items: ReturnType<typeof waitingItems> = [];
let looking: ReturnType<typeof setInterval> | undefined;

const mattersIn = (list: typeof items) => list.flatMap(({ id, prompts }) => prompts.map(({ kind }) => `${id} ${kind}`));

function show({ summoned = false } = {}): void {
  const panel = document.querySelector(".tact-reminder");
  const inUse = summoned || panel?.contains(document.activeElement) === true;
  const isWanted = items.some(({ prompts }) => inUse || !prompts.every(isAnswerableElsewhere));
  // Its fold is "open" once the user has put it away.
  if (isWanted)
    draw(hostIn(document.body, "tact-reminder", ""), "reminder", { items, fold: FOLD, open: !isOpen(FOLD) });
  else panel?.remove();
}

export function drawReminder(): void {
  const before = mattersIn(items);
  items = waitingItems();
  // It stays folded only until there is something new.
  if (isOpen(FOLD) && mattersIn(items).some((each) => !before.includes(each))) toggleFold(FOLD);
  clearInterval(looking);
  looking = items.length > 0 ? setInterval(() => show(), LOOK_EVERY_MS) : undefined;
  show();
}

/** Foundry gives the Tab key to the map, so the keyboard needs another way in. */
export function focusReminder(): void {
  if (isOpen(FOLD)) toggleFold(FOLD);
  show({ summoned: true });
  const first = document.querySelector<HTMLElement>(".tact-reminder .tact-button");
  if (first) first.focus();
  else notify("info", "notice.nothingWaits");
}
