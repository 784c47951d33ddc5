import { tokenFrom } from "../compat/documents";
import type { TacticsFacts } from "../rules/combined/snapshot";
import type { WorldSnapshot } from "../rules/tact/snapshot";
import type { State } from "../rules/tactics";
import { savedOf, type Step } from "../storage/tactics/encounter";
import { activeSheetOf } from "./characters";
import { typeOf } from "./roster";
import { keepsOrder } from "./state";

/** What Tactics knows about a snapshot's characters: as stored, or as a decision's `state` and `steps` will leave it. */
export function readFacts(
  { actorStates }: WorldSnapshot,
  combat: Combat.Implementation | null,
  state?: State,
  steps: readonly Step[] = [],
): TacticsFacts {
  const moves = steps.filter((step) => step.kind === "position");
  return {
    characters: [...actorStates.keys()].map((id) => ({
      id,
      sheet: state?.characters.find((each) => each.id === id)?.sheet ?? activeSheetOf(id),
      type: typeOf(id),
      isHostile: tokenFrom(id)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
      movedTo: moves.find(({ character }) => character === id)?.to,
    })),
    participants: (state ?? (combat && savedOf(combat)))?.encounter.participants ?? [],
    freeOrder: combat !== null && keepsOrder(combat),
  };
}
