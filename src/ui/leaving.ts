import { localize } from "../compat/i18n";
import { type Character, GM_SEAT } from "../rules/tact/fight";
import { findCharacter, type View } from "../rules/tact/game";
import { isFinal, isPlayerSeat, passivesOf, slotOf, sparesOf } from "../rules/tact/standing";
import { actionButton, asFirstStep, type Button, button, firstStep, priced, type Prompt } from "./buttons";
import { labelOf } from "./numbering";
import { portraitOf } from "./portraits";
import { pendingHitsPrice, surrenderPrice, tapOutPrice } from "./prices";

/** The warning before a Tap-Out that leaves a final character. */
export function lastSpareWarning(view: View, { seat, alongside }: Character): string | undefined {
  const [spare, another] = sparesOf(view, seat);
  return spare && !another && isPlayerSeat(seat) && alongside === undefined
    ? localize("prompt.leavesFinal", { name: labelOf(spare.id) })
    : undefined;
}

export function tapOutButton(view: View, character: Character): Button {
  const { id, seat, waiting, alongside } = character;
  const name = seat === GM_SEAT ? "flee" : alongside === undefined ? "tapOut" : "dismiss";
  const slots = { replacement: labelOf(waiting?.replacement ?? sparesOf(view, seat)[0]?.id) };
  return priced(button(view, name, "fa-flag", { type: "tapOut", character: id }, slots), tapOutPrice(view, character));
}

/** Empty while an offer is waiting for the GM's answer. */
export function surrenderButtons(view: View, character: Character): Button[] {
  const offer = button(view, "offerSurrender", "fa-handshake", { type: "offerSurrender", character: character.id });
  return character.surrendering ? [] : [priced(offer, surrenderPrice(view, character))];
}

/** The button that brings a Passive in: a free pick while R8 allows it, and otherwise a Switch-Out. */
export function stepInButton(view: View, active: Character, spare: Character, { free = true } = {}): Button {
  const type = free && slotOf(view.fight, active)?.freePick ? "repick" : "switchOut";
  const command = { type, character: active.id, replacement: spare.id } as const;
  const slots = { replacement: labelOf(spare.id) };
  const plain =
    type === "repick"
      ? button(view, "repick", "fa-hand-pointer", command, slots)
      : button(view, "stepIn", "fa-right-to-bracket", command, slots);
  return priced(plain, pendingHitsPrice(view, active));
}

export function activeOf({ fight }: View, seat: string): Character | undefined {
  return findCharacter(fight, fight.slots.find((slot) => slot.seat === seat && slot.occupant !== null)?.occupant);
}

const passivesBehind = ({ fight }: View, { seat }: Character) => passivesOf(fight, seat);

/** R8: the button that opens the picker for a free pick. Undefined if there is no free pick. */
export function pickAnotherButton(view: View, character: Character): Button | undefined {
  const [spare] = passivesBehind(view, character);
  if (!spare || !slotOf(view.fight, character)?.freePick) return undefined;
  const proposal = { type: "repick", character: character.id, replacement: spare.id } as const;
  return firstStep(view, "pickAnother", "fa-hand-pointer", proposal);
}

/** The Switch-Out and Tap-Out buttons, with their picker and confirmation. The tracker and the token HUD share them. */
export function leavingControls(view: View, character: Character) {
  const proposal = { type: "switchOut", character: character.id, replacement: null } as const;
  const switchOut = priced(
    firstStep(view, "switchOut", "fa-arrows-rotate", proposal),
    pendingHitsPrice(view, character),
  );
  const tapOut = tapOutButton(view, character);
  const { price } = tapOut;
  const askFirst = asFirstStep(tapOut, "tapOut", character.id);
  const warning = lastSpareWarning(view, character);
  const free = pickAnotherButton(view, character)?.open === true;

  const confirmation: Prompt | false = askFirst.open === true && {
    kind: "confirm",
    icon: "fa-triangle-exclamation",
    text: warning ?? tapOut.hint,
    details: warning && price ? [price] : [],
    buttons: [
      { ...tapOut, name: "confirmTapOut" },
      { ...askFirst, ...actionButton("cancel", "fa-xmark") },
    ],
  };
  // R12: a final character can only surrender. At 0 HP, their prompt already has that button.
  const offersSurrender = isPlayerSeat(character.seat) && isFinal(view, character) && character.atDoor === null;
  return {
    buttons: [switchOut, warning ? askFirst : tapOut],
    surrender: offersSurrender ? surrenderButtons(view, character) : [],
    confirmation,
    picker: (free || switchOut.open === true) && {
      title: localize(free ? "prompt.pickFree" : "prompt.pick"),
      price: pendingHitsPrice(view, character),
      characters: passivesBehind(view, character).map((spare) => ({
        ...portraitOf(view, spare),
        buttons: [stepInButton(view, character, spare, { free })],
      })),
    },
  };
}
