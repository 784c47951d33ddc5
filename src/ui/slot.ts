import { localize } from "../compat/i18n";
import { type Character, GM_SEAT } from "../rules/tact/fight";
import { hasDoor, isFinal, isPlayerSeat } from "../rules/tact/standing";
import { benchOf } from "./bench";
import { type Button, button, isOpen, type Prompt, type ViewContext } from "./buttons";
import { companionsBeside } from "./companions";
import { roleControls } from "./foe-roles";
import { leavingControls, pickAnotherButton, surrenderButtons } from "./leaving";
import { restFleeButtons } from "./morale";
import { type Badge, canControl, detailsButton, portraitOf } from "./portraits";
import { compactForGM, promptsFor } from "./prompts";

function gmTools(viewContext: ViewContext, character: Character): Button[] {
  const { id, knockedOut } = character;
  const door = hasDoor(viewContext, character);
  const giveDoor = button(viewContext, door ? "takeDoor" : "giveDoor", "fa-door-open", {
    type: "giveDoor",
    character: id,
    on: !door,
  });
  const isFoe = character.seat === GM_SEAT;
  const foeTools = isFoe ? [giveDoor, roleControls(id, "row").button] : [];
  if (!viewContext.begun) return [...foeTools, detailsButton()];
  return [
    ...[pickAnotherButton(viewContext, character) ?? []].flat(),
    button(viewContext, "threaten", "fa-bolt", { type: "threaten", targets: [id] }),
    button(viewContext, knockedOut ? "wake" : "knockOut", "fa-bed", {
      type: "knockOut",
      character: id,
      on: !knockedOut,
    }),
    ...foeTools,
    ...(isPlayerSeat(character.seat) ? surrenderButtons(viewContext, character) : restFleeButtons(viewContext)),
    detailsButton(),
  ];
}

type Portrait = ReturnType<typeof portraitOf>;
type Bench = ReturnType<typeof benchOf>;

/** Their number and HP. Players are shown neither for a foe. */
const factsOf = ({ number, hp }: Portrait, { seat }: Character) =>
  game.user.isGM || isPlayerSeat(seat) ? [number && `#${number}`, hp].filter(Boolean).join(" · ") : "";

/** R3: template data for a boss's extra row, which has no buttons. */
export const extraRowContext = (viewContext: ViewContext, character: Character) => ({
  facts: factsOf(portraitOf(viewContext, character), character),
});

function badgesOf(viewContext: ViewContext, character: Character, portrait: Portrait, bench: Bench | false): Badge[] {
  const { held, down } = character;
  return [
    bench && bench.offline && { icon: "fa-plug-circle-xmark", text: localize("badge.offline") },
    bench && bench.paused !== "" && { icon: "fa-circle-pause", text: bench.paused },
    ...portrait.badges,
    bench && isFinal(viewContext, character) && { icon: "fa-heart-crack", text: localize("badge.final") },
    down === "incapacitated" && { icon: "fa-bed", text: localize("standing.incapacitated") },
    canControl(character) &&
      held.length > 0 && { icon: "fa-hand", text: localize("badge.held", { count: held.length }) },
  ].filter((badge) => badge !== false);
}

/** The button that opens a player's bench, or the GM's tools for a foe. */
function foldOf({ id, name }: Portrait, bench: Bench | false) {
  if (bench)
    return { name: bench.fold, id: bench.fold, open: bench.open, label: bench.summary, count: `${bench.waiting}` };
  const fold = `tools.${id}`;
  return game.user.isGM && { name: "tools", id: fold, open: isOpen(fold), label: localize("bench.tools", { name }) };
}

/** For the GM a threat is one button, as a line for each would push rows out of sight at every area spell. */
function threatButton({ text, icon, buttons: [clear] }: Prompt): Button | undefined {
  return clear && { ...clear, icon, iconOnly: true, hint: `${text}. ${clear.label}: ${clear.hint}` };
}

/** Template data for a slot: `row` goes among Foundry's own controls, and `below`, if there is any, under them. */
export function slotContext(viewContext: ViewContext, character: Character) {
  const { isGM } = game.user;
  const portrait = portraitOf(viewContext, character);
  const bench = isPlayerSeat(character.seat) && benchOf(viewContext, character.seat);
  const fold = foldOf(portrait, bench);
  const showsTools = isGM && fold && fold.open;
  const isOwn = !isGM && character.seat === game.user.id;
  const leaving = viewContext.begun && canControl(character) ? leavingControls(viewContext, character) : undefined;
  const prompts = viewContext.begun ? compactForGM(viewContext, character, promptsFor(viewContext, character)) : [];
  const threat = isGM ? prompts.find(({ kind }) => kind === "threat") : undefined;
  const row = {
    facts: factsOf(portrait, character),
    badges: badgesOf(viewContext, character, portrait, bench),
    threat: threat && threatButton(threat),
    fold,
    buttons: isOwn ? [detailsButton()] : leaving?.buttons,
  };
  const below = {
    buttons: isOwn && leaving && [...leaving.buttons, ...leaving.surrender],
    prompts: [...prompts.filter((each) => each !== threat), ...(bench ? bench.prompts : [])],
    picker: leaving?.picker,
    confirmation: leaving?.confirmation,
    companions: companionsBeside(viewContext, character),
    bench: bench && bench.open && !leaving?.picker && bench,
    tools: showsTools && gmTools(viewContext, character),
    rolePicker: showsTools && roleControls(character.id, "row").picker,
  };
  const isEmpty = Object.values(below).every((part) => (Array.isArray(part) ? part.length === 0 : !part));
  return { row, below: isEmpty ? undefined : below };
}
