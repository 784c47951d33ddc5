import { Id, listOf } from "../rules/tact/limits";
import { dataOf, FORMAT, read, versioned } from "./reading";

const Moved = versioned({ from: Id });

/** The UUID of the token on another scene that this one replaced during a fight. */
export const movedFrom = ({ flags }: TokenDocument.Implementation) => dataOf(read(Moved, flags.tact?.moved))?.from;

export const movedFromFlag = (from: string) => ({ flags: { tact: { moved: { format: FORMAT, from } } } });

const Lookalike = versioned({ of: listOf(Id) });

/** The UUIDs of the unlinked characters on other scenes that this token could not be told from when it was made. */
export const lookalikeOf = ({ flags }: TokenDocument.Implementation) =>
  dataOf(read(Lookalike, flags.tact?.lookalike))?.of ?? [];

export const lookalikeFlag = (of: string[]) => ({ flags: { tact: { lookalike: { format: FORMAT, of } } } });

const CopyRow = versioned({});

/** Whether the row was added for another token of someone who is already in the fight. It is no extra turn (R3). */
export const isCopyRow = ({ flags }: Combatant.Implementation) => read(CopyRow, flags.tact?.copy).state === "read";

export const copyRowFlag = () => ({ flags: { tact: { copy: { format: FORMAT } } } });
