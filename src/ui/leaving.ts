import { nameOf } from "../foundry/lookup";
import { type Character, GM_SEAT } from "../rules/tact/fight";
import { findCharacter, type View } from "../rules/tact/game";
import { isPlayerSeat, rosterOf, slotOf, sparesOf, standingOf } from "../rules/tact/standing";
import { type Button, button, firstStep } from "./buttons";
import { portraitOf } from "./portraits";
import type { Prompt } from "./prompts";
import { say } from "../host/words";

/** The warning before a Tap-Out that leaves a final character. */
export function lastSpareWarning(view: View, { seat }: Character): string | undefined {
  const [spare, another] = sparesOf(view, seat);
  return spare && !another && isPlayerSeat(seat)
    ? say("prompt.leavesFinal", { name: nameOf(spare.id) ?? "" })
    : undefined;
}

export const tapOutButton = (view: View, { id, seat }: Character) =>
  button(view, seat === GM_SEAT ? "flee" : "tapOut", "fa-flag", { type: "tapOut", character: id });

/** Brings a Passive in: free while R8 allows it, else by a Switch-Out. */
export function stepInButton(view: View, active: Character, spare: Character, { free = true } = {}): Button {
  const type = free && slotOf(view.fight, active)?.freePick ? "repick" : "switchOut";
  const command = { type, character: active.id, replacement: spare.id } as const;
  return button(view, type === "repick" ? "repick" : "stepIn", "fa-right-to-bracket", command, {
    replacement: nameOf(spare.id) ?? "",
  });
}

export function activeOf({ fight }: View, seat: string): Character | undefined {
  return findCharacter(fight, fight.slots.find((slot) => slot.seat === seat && slot.occupant !== null)?.occupant);
}

/** Switch-Out and Tap-Out with their second steps, the same on the tracker row and on the token's HUD. */
export function leavingControls(view: View, character: Character) {
  const switchOut = firstStep(view, "switchOut", "fa-arrows-rotate", {
    type: "switchOut",
    character: character.id,
    replacement: null,
  });
  const warning = lastSpareWarning(view, character);
  const tapOut = warning
    ? firstStep(view, "tapOut", "fa-flag", { type: "tapOut", character: character.id })
    : tapOutButton(view, character);

  const passives = rosterOf(view.fight, character.seat).filter((each) => standingOf(view.fight, each) === "passive");
  const confirmation: Prompt | false = tapOut.open === true && {
    kind: "confirm",
    icon: "fa-triangle-exclamation",
    text: warning ?? "",
    buttons: [{ ...tapOutButton(view, character), name: "confirmTapOut" }],
  };
  return {
    buttons: [switchOut, tapOut],
    confirmation,
    picker:
      switchOut.open === true &&
      passives.map((spare) => ({
        ...portraitOf(view, spare),
        buttons: [stepInButton(view, character, spare, { free: false })],
      })),
  };
}
