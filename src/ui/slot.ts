import { localize } from "../compat/i18n";
import { type Character, GM_SEAT } from "../rules/tact/fight";
import { hasDoor, isFinal, isPlayerSeat } from "../rules/tact/standing";
import { benchOf } from "./bench";
import { type Button, button, isOpen, type ViewContext } from "./buttons";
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

/** A foe's number and HP, for the GM. */
export function foeFacts(viewContext: ViewContext, character: Character): string {
  if (!game.user.isGM || isPlayerSeat(character.seat)) return "";
  const { number, hp } = portraitOf(viewContext, character);
  return [number && `#${number}`, hp].filter(Boolean).join(" · ");
}

/** Template data for what we add under a slot's row. */
export function slotContext(viewContext: ViewContext, character: Character) {
  const portrait = portraitOf(viewContext, character);
  const isPlayers = isPlayerSeat(character.seat);
  const foeFold = `tools.${character.id}`;
  const bench = isPlayers && benchOf(viewContext, character.seat);
  const toolsOpen = bench ? bench.open : isOpen(foeFold);
  const badges: (Badge | false)[] = [
    isPlayers && isFinal(viewContext, character) && { icon: "fa-heart-crack", text: localize("badge.final") },
    character.down === "incapacitated" && { icon: "fa-bed", text: localize("standing.incapacitated") },
    canControl(character) &&
      character.held.length > 0 && { icon: "fa-hand", text: localize("badge.held", { count: character.held.length }) },
  ];
  return {
    ...portrait,
    badges: [...portrait.badges, ...badges.filter((badge) => badge !== false)],
    bench,
    own: character.seat === game.user.id && !game.user.isGM && detailsButton(),
    foeTools: !isPlayers && game.user.isGM && { fold: foeFold, open: toolsOpen },
    tools: game.user.isGM && toolsOpen ? gmTools(viewContext, character) : [],
    rolePicker: game.user.isGM && toolsOpen && roleControls(character.id, "row").picker,
    companions: companionsBeside(viewContext, character),
    leaving: viewContext.begun && canControl(character) && leavingControls(viewContext, character),
    prompts: viewContext.begun ? compactForGM(viewContext, character, promptsFor(viewContext, character)) : [],
  };
}
