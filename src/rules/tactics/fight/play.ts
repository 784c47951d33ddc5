import * as v from "valibot";
import { type Command, type CommandOf, CommandSchema, type ReadCommand } from "../data/command";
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

type Kind = ReadCommand["type"];

const GM_ONLY: Kind[] = [
  "configure",
  "surprise",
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

const RULES: { [Type in Kind]: (draft: Draft, command: CommandOf<Type>) => void } = {
  configure: upkeep.configure,
  surprise: upkeep.surprise,
  setZones: upkeep.setZones,
  seat,
  leave,
  mark,
  place: upkeep.place,
  takeTurn: turns.takeTurn,
  endTurn: turns.endTurn,
  previousTurn: turns.previousTurn,
  nextRound: turns.nextRound,
  previousRound: turns.previousRound,
  follow: turns.follow,
  hustle,
  usePower,
  refill,
  interact,
  revive,
  switchOut,
  applyRoll,
  dismissRoll,
  declineOffer: upkeep.declineOffer,
  harm: upkeep.harmByHand,
  restore: upkeep.restoreByHand,
  stock: upkeep.stock,
  addStatus: upkeep.addStatus,
  removeStatus: upkeep.removeStatus,
};

const dispatch = <Type extends Kind>(draft: Draft, type: Type, command: CommandOf<Type>) => RULES[type](draft, command);

function run(state: State, sent: Command, by: By, rolling: boolean): { ok: true; draft: Draft } | No {
  const read = v.safeParse(CommandSchema, sent, { abortEarly: true });
  if (!read.success) return { ok: false, reason: "badCommand" };
  const command = read.output;
  if (GM_ONLY.includes(command.type) && !by.isGM) return { ok: false, reason: "gmOnly" };

  const dice = rolling ? ("dice" in command && command.dice) || [] : null;
  // Clone each character separately. Two may share one sheet object, and Harm to one must not hurt the other.
  const characters = state.characters.map((character) => structuredClone(character));
  const encounter = structuredClone(state.encounter);
  const draft: Draft = { characters, encounter, by, events: [], warnings: [], dice, diceNeeded: 0 };
  try {
    dispatch(draft, command.type, command);
    return { ok: true, draft };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, reason: error.reason };
    throw error;
  }
}

/** Decides one command. Every change to a fight goes through here. It does not mutate `state`. */
export function play(state: State, command: Command, by: By): Played {
  const result = run(state, command, by, true);
  if (!result.ok) return result;
  const { characters, encounter, events, warnings } = result.draft;
  // Refuse a result that would fail its schema when it is loaded again.
  if (!v.is(EncounterSchema, encounter)) return { ok: false, reason: "tooLarge" };
  return { ok: true, state: { characters, encounter }, events, warnings };
}

/** Whether `play` would accept the command. Buttons use this for their disabled state and tooltip. */
export function check(state: State, command: Command, by: By): Checked {
  const result = run(state, command, by, false);
  return result.ok ? { ok: true, warnings: result.draft.warnings, dice: result.draft.diceNeeded } : result;
}
