import type { Standing } from "./fight";

/** What R26 needs to know about an effect. */
export interface Condition {
  beneficial: boolean;
  fromEquipment: boolean;
  /** One of R11's conditions, or the dead status. */
  takesOutOfAction: boolean;
  /** The GM's override for this effect. */
  flipped: "pauses" | "runs" | null;
}

export const isBenched = (standing: Standing | null) =>
  standing === "passive" || standing === "tapped" || standing === "incapacitated";

/** T10, R26: every effect pauses on the bench unless it is known not to be harmful. */
export function pausesOnBench({ beneficial, fromEquipment, takesOutOfAction, flipped }: Condition): boolean {
  if (flipped !== null) return flipped === "pauses";
  return !beneficial && !fromEquipment && !takesOutOfAction;
}
