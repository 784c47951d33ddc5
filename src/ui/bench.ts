import { isSecret } from "../combat/lookup";
import { localize } from "../compat/i18n";
import { type Character, GM_SEAT, UNASSIGNED } from "../rules/tact/fight";
import { isActive, isHiddenFoe, isPlayerSeat, rosterOf, sparesOf, standingOf } from "../rules/tact/standing";
import { actionButton, type Button, button, isOpen, type ViewContext } from "./buttons";
import { orderButton, roleControls } from "./foe-roles";
import { activeOf, stepInButton } from "./leaving";
import { restFleeButtons } from "./morale";
import { labelOf } from "./numbering";
import { canControl, detailsButton, portraitOf } from "./portraits";
import { promptsFor } from "./prompts";
import { gripHint, reorderCommand } from "./reorder";

function seatName(seat: string): string {
  if (!isPlayerSeat(seat)) return localize(`seat.${seat}`);
  return game.users.get(seat)?.name ?? localize("seat.gone");
}

const isSpare = ({ fight }: ViewContext, character: Character) =>
  character.alongside === undefined && standingOf(fight, character) === "passive";

/** R37: with foes stepping in nearest first, the order of their list changes nothing. */
const hasOrder = ({ snapshot }: ViewContext, seat: string) =>
  seat !== UNASSIGNED && !(seat === GM_SEAT && snapshot.options.nearestFirst);

const roleControlsFor = (viewContext: ViewContext, character: Character) =>
  game.user.isGM &&
  character.seat === GM_SEAT &&
  isSpare(viewContext, character) &&
  roleControls(character.id, "bench");

function buttonsFor(viewContext: ViewContext, character: Character): Button[] {
  if (!canControl(character)) return [];
  const { id, seat, tapped, knockedOut } = character;
  const active = isPlayerSeat(seat) ? activeOf(viewContext, seat) : undefined;
  const passive = isSpare(viewContext, character);
  const first = button(
    viewContext,
    viewContext.begun ? "nextUp" : "opens",
    "fa-arrow-up",
    reorderCommand(viewContext, seat, [id]),
  );
  const isNext = viewContext.begun && sparesOf(viewContext, seat)[0] === character;
  const own = [
    passive && viewContext.begun && active !== undefined && stepInButton(viewContext, active, character),
    passive && hasOrder(viewContext, seat) && !isNext && first,
    character.down !== "dead" && detailsButton(),
  ];
  const role = roleControlsFor(viewContext, character);
  const gms = game.user.isGM && [
    role && role.button,
    isHiddenFoe(viewContext, character) && actionButton("reveal", "fa-eye"),
    tapped && button(viewContext, "recall", "fa-rotate-left", { type: "recall", character: id }),
    knockedOut && button(viewContext, "wake", "fa-sun", { type: "knockOut", character: id, on: false }),
    actionButton("remove", "fa-xmark"),
  ];
  return [...own, ...(gms || [])].filter((each) => each !== false);
}

function pausedOn(viewContext: ViewContext, character: Character): string[] {
  const { name, paused } = portraitOf(viewContext, character);
  return character.down === "dead" ? [] : paused.map((condition) => localize("badge.paused", { name, condition }));
}

/** Template data for a seat's bench. Its characters are listed only while it is open. */
export function benchOf(viewContext: ViewContext, seat: string) {
  const { fight, combat } = viewContext;
  const benched = rosterOf(fight, seat).filter(
    (each) => !isActive(fight, each) && (game.user.isGM || !isSecret(combat, each.id)),
  );
  const fold = `bench.${combat.id}.${seat}`;
  const open = isOpen(fold);
  const [next] = sparesOf(viewContext, seat);
  const waiting = benched.filter((each) => isSpare(viewContext, each)).length;
  // Skip the GM's bench: scanning a horde's effects at every redraw is too slow.
  const paused = isPlayerSeat(seat) ? benched.flatMap((each) => pausedOn(viewContext, each)) : [];
  const movable = (character: Character) =>
    waiting > 1 && hasOrder(viewContext, seat) && canControl(character) && isSpare(viewContext, character);
  return {
    fold,
    open,
    title: seatName(seat),
    size: benched.length,
    waiting,
    summary: localize("bench.summary", { seat: seatName(seat), count: waiting }),
    paused: paused.join(" · "),
    offline: isPlayerSeat(seat) && !viewContext.snapshot.online.includes(seat),
    // Someone who was hit as they left their slot may owe a roll from the bench.
    prompts: viewContext.begun
      ? benched.filter(({ owedRolls }) => owedRolls > 0).flatMap((each) => promptsFor(viewContext, each))
      : [],
    characters: (open ? benched : []).map((each) => ({
      ...portraitOf(viewContext, each),
      next: each === next && seat !== UNASSIGNED,
      seat,
      grip: movable(each) && {
        ...actionButton("grip", "fa-grip-vertical", { name: labelOf(each.id) }),
        hint: gripHint(viewContext),
      },
      buttons: buttonsFor(viewContext, each),
      picker: (roleControlsFor(viewContext, each) || undefined)?.picker,
    })),
    tools:
      open && seat === GM_SEAT
        ? [orderButton(viewContext), ...(viewContext.begun ? restFleeButtons(viewContext) : [])]
        : [],
  };
}

/** Benches with no row to sit under: seats with nobody Active and, for the GM, the waiting foes and the unassigned. */
export function looseBenches(viewContext: ViewContext) {
  const seats = new Set(viewContext.fight.characters.map(({ seat }) => seat));
  const loose = [...seats].filter((seat) => (isPlayerSeat(seat) ? !activeOf(viewContext, seat) : game.user.isGM));
  loose.sort((a, b) => Number(a === GM_SEAT) - Number(b === GM_SEAT));
  return loose.map((seat) => benchOf(viewContext, seat)).filter(({ size }) => size > 0);
}
