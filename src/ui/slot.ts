import { say } from "../host/words";
import { type Character, GM_SEAT } from "../rules/tact/fight";
import { hasDoor, isFinal, isPlayerSeat } from "../rules/tact/standing";
import { benchOf } from "./bench";
import { type Button, button, isOpen, type Sight } from "./buttons";
import { leavingControls, pickAnotherButton, surrenderButtons } from "./leaving";
import { type Badge, commands, detailsButton, portraitOf } from "./portraits";
import { atAGlance, promptsFor } from "./prompts";

function gmTools(sight: Sight, character: Character): Button[] {
  const { id, knockedOut } = character;
  const door = hasDoor(sight, character);
  const giveDoor = button(sight, door ? "takeDoor" : "giveDoor", "fa-door-open", {
    type: "giveDoor",
    character: id,
    on: !door,
  });
  const doorTool = character.seat === GM_SEAT ? [giveDoor] : [];
  if (!sight.begun) return [...doorTool, detailsButton()];
  return [
    ...[pickAnotherButton(sight, character) ?? []].flat(),
    button(sight, "threaten", "fa-bolt", { type: "threaten", targets: [id] }),
    button(sight, knockedOut ? "wake" : "knockOut", "fa-bed", { type: "knockOut", character: id, on: !knockedOut }),
    ...doorTool,
    ...(isPlayerSeat(character.seat) ? surrenderButtons(sight, character) : []),
    detailsButton(),
  ];
}

/** A foe's number and HP, for the GM. */
export function foeFacts(sight: Sight, character: Character): string {
  if (!game.user.isGM || isPlayerSeat(character.seat)) return "";
  const { number, hp } = portraitOf(sight, character);
  return [number && `#${number}`, hp].filter(Boolean).join(" · ");
}

/** What goes under a slot's own row in the tracker. */
export function slotContext(sight: Sight, character: Character) {
  const portrait = portraitOf(sight, character);
  const isPlayers = isPlayerSeat(character.seat);
  const foeFold = `tools.${character.id}`;
  const bench = isPlayers && benchOf(sight, character.seat);
  const toolsOpen = bench ? bench.open : isOpen(foeFold);
  const badges: (Badge | false)[] = [
    isPlayers && isFinal(sight, character) && { icon: "fa-heart-crack", text: say("badge.final") },
    character.down === "incapacitated" && { icon: "fa-bed", text: say("standing.incapacitated") },
    commands(character) &&
      character.held.length > 0 && { icon: "fa-hand", text: say("badge.held", { count: character.held.length }) },
  ];
  return {
    ...portrait,
    badges: [...portrait.badges, ...badges.filter((badge) => badge !== false)],
    bench,
    own: character.seat === game.user.id && !game.user.isGM && detailsButton(),
    foeTools: !isPlayers && game.user.isGM && { fold: foeFold, open: toolsOpen },
    tools: game.user.isGM && toolsOpen ? gmTools(sight, character) : [],
    leaving: sight.begun && commands(character) && leavingControls(sight, character),
    prompts: sight.begun ? atAGlance(sight, character, promptsFor(sight, character)) : [],
  };
}
