import { tokenFrom } from "../compat/documents";
import type { Entry } from "../rules/tact/entries";
import { caughtUp, remnantOf } from "../rules/tact/luck-afterwards";
import { type Aftermath, endings } from "../storage/endings";
import { withDeparted } from "./departed";

/** A linked actor outlives its token, and is then named by its own UUID. */
export const idOf = ({ character, actor }: Entry) => (tokenFrom(character)?.actor?.uuid === actor ? character : actor);

export const luckViewOf = ({ entries }: Aftermath) => caughtUp(withDeparted(remnantOf(entries, idOf)));

/** R41: the ended fights that left a question about Luck open. */
export const openQuestions = () =>
  endings()
    .aftermaths.filter(({ entries, pending }) => !pending && entries.some(({ failedRoll }) => failedRoll))
    .map((aftermath) => ({ id: aftermath.id, view: luckViewOf(aftermath) }));
