import { openQuestions } from "../aftermath/luck";
import { fights } from "../combat/lookup";
import { notify } from "../compat/i18n";
import type { Character } from "../rules/tact/fight";
import { isPlayerSeat } from "../rules/tact/standing";
import { isOpen, type Prompt, toggleFold } from "./buttons";
import { hostIn } from "./clicks";
import { isVisibleOnScreen } from "./visibility";
import { luckQuestion } from "./luck";
import { portraitOf } from "./portraits";
import { owedRoll, question, surrender } from "./prompts";
import { viewContextOf } from "./view-context";
import { draw } from "./templates";

// The "Waiting for you" panel. It shows this user's prompts when they are visible in neither the tracker nor chat.

const FOLD = "reminder";

/** We poll while a prompt is waiting, since no event covers every way that it can be hidden. */
const POLL_MS = 250;

/** The GM answers for foes, and for a player who is offline. */
const isMine = ({ seat }: Character) =>
  seat === game.user.id || (game.user.isGM && !(isPlayerSeat(seat) && game.users.get(seat)?.active));

const needsMyAnswer = (character: Character) =>
  (isMine(character) && (character.owedRolls > 0 || character.atDoor === "deciding")) ||
  (game.user.isGM && character.surrendering);

/** The prompts that this user must answer, in every fight, not only the one in view. */
function waitingItems() {
  return fights().flatMap(({ combat, fight }) => {
    const characters = fight.characters.filter(needsMyAnswer);
    const viewContext = characters.length > 0 ? viewContextOf(combat) : undefined;
    if (!viewContext) return [];
    return characters.flatMap((character) => {
      const own = isMine(character) && (owedRoll(viewContext, character) || question(viewContext, character));
      const prompts = [own, game.user.isGM && surrender(viewContext, character)].filter((prompt) => prompt !== false);
      return prompts.length > 0 ? { ...portraitOf(viewContext, character), combat: combat.id, prompts } : [];
    });
  });
}

/** R41: questions about Luck that outlived their fight. The GM sees them all, as the tracker is gone. */
function itemsAfterFights(): ReturnType<typeof waitingItems> {
  return openQuestions().flatMap(({ id, view }) =>
    view.fight.characters.flatMap((character) => {
      const prompt = luckQuestion(view, character);
      if (!prompt) return [];
      const buttons = prompt.buttons.map((each) => ({ ...each, topic: "aftermath" }));
      return { ...portraitOf(view, character), combat: id, prompts: [{ ...prompt, buttons }] };
    }),
  );
}

function isAnswerableElsewhere({ buttons: [first] }: Prompt): boolean {
  return [...document.querySelectorAll<HTMLElement>(".tact-prompt [data-command]")].some(
    (button) =>
      button.dataset.command === first?.command && !button.closest(".tact-reminder") && isVisibleOnScreen(button),
  );
}

let items: ReturnType<typeof waitingItems> = [];
let pollTimer: ReturnType<typeof setInterval> | undefined;

const promptKeysIn = (list: typeof items) =>
  list.flatMap(({ id, prompts }) => prompts.map(({ kind }) => `${id} ${kind}`));

function show({ forced = false } = {}): void {
  const panel = document.querySelector(".tact-reminder");
  const inUse = forced || panel?.contains(document.activeElement) === true;
  const isWanted = items.some(({ prompts }) => inUse || !prompts.every(isAnswerableElsewhere));
  // This fold is inverted: `isOpen` means that the user has collapsed the panel.
  if (isWanted)
    draw(hostIn(document.body, "tact-reminder", ""), "reminder", { items, fold: FOLD, open: !isOpen(FOLD) });
  else panel?.remove();
}

export function drawReminder(): void {
  const before = promptKeysIn(items);
  items = [...waitingItems(), ...itemsAfterFights()];
  // Expand a collapsed panel when a new prompt arrives.
  if (isOpen(FOLD) && promptKeysIn(items).some((each) => !before.includes(each))) toggleFold(FOLD);
  clearInterval(pollTimer);
  pollTimer = items.length > 0 ? setInterval(() => show(), POLL_MS) : undefined;
  show();
}

/** Moves the focus to the panel. It needs its own key, since Foundry captures Tab for the map. */
export function focusReminder(): void {
  if (isOpen(FOLD)) toggleFold(FOLD);
  show({ forced: true });
  const first = document.querySelector<HTMLElement>(".tact-reminder .tact-button");
  if (first) first.focus();
  else notify("info", "notice.nothingWaits");
}
