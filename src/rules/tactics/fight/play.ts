import * as v from "valibot";
import { type Command, CommandSchema, type ReadCommand } from "../data/command";
import { EncounterSchema } from "../data/encounter";
import { switchOut } from "./actions";
import { applyRoll, dismissRoll } from "./apply-roll";
import type { By, Draft } from "./draft";
import type { TacticsEvent } from "./events";
import { hustle } from "./movement";
import { type Refusal, Refused } from "./refusals";
import { leave, mark, seat } from "./roster";
import type { State } from "./state";
import { interact, refill, revive } from "./tasks";
import * as turns from "./turns";
import * as upkeep from "./upkeep";
import { usePower } from "./use-power";

interface No {
  ok: false;
  reason: Refusal;
}
export type Played = { ok: true; state: State; events: TacticsEvent[]; warnings: Refusal[] } | No;

/** `dice` is how many d6 to send with the command. */
export type Checked = { ok: true; warnings: Refusal[]; dice: number } | No;

const GM_ONLY: ReadCommand["type"][] = [
  "configure",
  "setZones",
  "seat",
  "leave",
  "mark",
  "addStatus",
  "removeStatus",
  "previousTurn",
  "nextRound",
  "previousRound",
  "follow",
];

// prettier-ignore
function dispatch(draft: Draft, command: ReadCommand): void {
  switch (command.type) {
    case "configure": return upkeep.configure(draft, command);
    case "setZones": return upkeep.setZones(draft, command);
    case "seat": return seat(draft, command);
    case "leave": return leave(draft, command);
    case "mark": return mark(draft, command);
    case "place": return upkeep.place(draft, command);
    case "takeTurn": return turns.takeTurn(draft, command);
    case "endTurn": return turns.endTurn(draft, command);
    case "previousTurn": return turns.previousTurn(draft, command);
    case "nextRound": return turns.nextRound(draft, command);
    case "previousRound": return turns.previousRound(draft, command);
    case "follow": return turns.follow(draft, command);
    case "hustle": return hustle(draft, command);
    case "usePower": return usePower(draft, command);
    case "refill": return refill(draft, command);
    case "interact": return interact(draft, command);
    case "revive": return revive(draft, command);
    case "switchOut": return switchOut(draft, command);
    case "applyRoll": return applyRoll(draft, command);
    case "dismissRoll": return dismissRoll(draft, command);
    case "declineOffer": return upkeep.declineOffer(draft, command);
    case "harm": return upkeep.harmByHand(draft, command);
    case "restore": return upkeep.restoreByHand(draft, command);
    case "stock": return upkeep.stock(draft, command);
    case "addStatus": return upkeep.addStatus(draft, command);
    case "removeStatus": return upkeep.removeStatus(draft, command);
  }
}

function run(state: State, sent: Command, by: By, rolling: boolean): { ok: true; draft: Draft } | No {
  const read = v.safeParse(CommandSchema, sent, { abortEarly: true });
  if (!read.success) return { ok: false, reason: "badCommand" };
  const command = read.output;
  if (GM_ONLY.includes(command.type) && !by.isGM) return { ok: false, reason: "gmOnly" };

  const dice = rolling ? ("dice" in command && command.dice) || [] : null;
  // Each sheet is copied by itself, so that two characters made from one sheet are never hurt together.
  const characters = state.characters.map((character) => structuredClone(character));
  const encounter = structuredClone(state.encounter);
  const draft: Draft = { characters, encounter, by, events: [], warnings: [], dice, diceNeeded: 0 };
  try {
    dispatch(draft, command);
    return { ok: true, draft };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, reason: error.reason };
    throw error;
  }
}

/** The one way that a fight changes. Leaves `state` as it was. */
export function play(state: State, command: Command, by: By): Played {
  const result = run(state, command, by, true);
  if (!result.ok) return result;
  const { characters, encounter, events, warnings } = result.draft;
  // Never hand back what could not be loaded again.
  if (!v.is(EncounterSchema, encounter)) return { ok: false, reason: "tooLarge" };
  return { ok: true, state: { characters, encounter }, events, warnings };
}

/** What `play` would say, without dice: for a button's state and tooltip. */
export function check(state: State, command: Command, by: By): Checked {
  const result = run(state, command, by, false);
  return result.ok ? { ok: true, warnings: result.draft.warnings, dice: result.draft.diceNeeded } : result;
}
