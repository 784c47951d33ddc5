import { isSecret } from "../foundry/lookup";
import { say } from "../host/words";
import { type Character, GM_SEAT, UNASSIGNED } from "../rules/tact/fight";
import { isActive, isHiddenFoe, isPlayerSeat, rosterOf, sparesOf, standingOf } from "../rules/tact/standing";
import { actionButton, type Button, button, isOpen, type Sight } from "./buttons";
import { activeOf, stepInButton } from "./leaving";
import { labelOf } from "./numbering";
import { commands, detailsButton, portraitOf } from "./portraits";
import { promptsFor } from "./prompts";
import { gripHint, reorderCommand } from "./reorder";

function seatName(seat: string): string {
  if (!isPlayerSeat(seat)) return say(`seat.${seat}`);
  return game.users.get(seat)?.name ?? say("seat.gone");
}

function buttonsFor(sight: Sight, character: Character): Button[] {
  if (!commands(character)) return [];
  const { id, seat, tapped, knockedOut } = character;
  const active = isPlayerSeat(seat) ? activeOf(sight, seat) : undefined;
  const passive = standingOf(sight.fight, character) === "passive";
  const first = button(sight, sight.begun ? "nextUp" : "opens", "fa-arrow-up", reorderCommand(sight, seat, [id]));
  const isNext = sight.begun && sparesOf(sight, seat)[0] === character;
  const own = [
    passive && sight.begun && active !== undefined && stepInButton(sight, active, character),
    passive && seat !== UNASSIGNED && !isNext && first,
    character.down !== "dead" && detailsButton(),
  ];
  const gms = game.user.isGM && [
    isHiddenFoe(sight, character) && actionButton("reveal", "fa-eye"),
    tapped && button(sight, "recall", "fa-rotate-left", { type: "recall", character: id }),
    knockedOut && button(sight, "wake", "fa-sun", { type: "knockOut", character: id, on: false }),
    actionButton("remove", "fa-xmark"),
  ];
  return [...own, ...(gms || [])].filter((each) => each !== false);
}

function pausedOn(sight: Sight, character: Character): string[] {
  const { name, paused } = portraitOf(sight, character);
  return character.down === "dead" ? [] : paused.map((condition) => say("badge.paused", { name, condition }));
}

/** A seat's roster but for whoever is Active, folded until it is asked for. */
export function benchOf(sight: Sight, seat: string) {
  const { fight, combat } = sight;
  const benched = rosterOf(fight, seat).filter(
    (each) => !isActive(fight, each) && (game.user.isGM || !isSecret(combat, each.id)),
  );
  const fold = `bench.${combat.id}.${seat}`;
  const open = isOpen(fold);
  const [next] = sparesOf(sight, seat);
  const waiting = benched.filter((each) => standingOf(fight, each) === "passive").length;
  // A horde's bench is too long to look through at every redraw.
  const paused = isPlayerSeat(seat) ? benched.flatMap((each) => pausedOn(sight, each)) : [];
  const movable = (character: Character) =>
    waiting > 1 && seat !== UNASSIGNED && commands(character) && standingOf(fight, character) === "passive";
  return {
    fold,
    open,
    title: seatName(seat),
    size: benched.length,
    waiting,
    summary: say("bench.summary", { seat: seatName(seat), count: waiting }),
    paused: paused.join(" · "),
    offline: isPlayerSeat(seat) && !sight.table.online.includes(seat),
    // Someone who was struck as they fell may owe a roll from the bench.
    prompts: sight.begun
      ? benched.filter(({ owedRolls }) => owedRolls > 0).flatMap((each) => promptsFor(sight, each))
      : [],
    characters: (open ? benched : []).map((each) => ({
      ...portraitOf(sight, each),
      next: each === next && seat !== UNASSIGNED,
      seat,
      grip: movable(each) && {
        ...actionButton("grip", "fa-grip-vertical", { name: labelOf(each.id) }),
        hint: gripHint(sight),
      },
      buttons: buttonsFor(sight, each),
    })),
  };
}

/** Benches that hang under no row: the waiting foes and the Unassigned tray for the GM, and seats with nobody Active. */
export function looseBenches(sight: Sight) {
  const seats = new Set(sight.fight.characters.map(({ seat }) => seat));
  const loose = [...seats].filter((seat) => (isPlayerSeat(seat) ? !activeOf(sight, seat) : game.user.isGM));
  loose.sort((a, b) => Number(a === GM_SEAT) - Number(b === GM_SEAT));
  return loose.map((seat) => benchOf(sight, seat)).filter(({ size }) => size > 0);
}
