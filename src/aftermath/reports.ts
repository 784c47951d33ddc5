import { summaryUpdate } from "../chat/summary";
import type { Aftermath } from "../storage/endings";
import { chronicleUpdate } from "./chronicle";

async function updatesFor(aftermath: Aftermath) {
  const updates = await Promise.all([summaryUpdate(aftermath), chronicleUpdate(aftermath)]);
  return updates.filter((update) => update !== undefined);
}

export const hasStaleReports = async (aftermath: Aftermath) => (await updatesFor(aftermath)).length > 0;

/** Updates the summary card and the chronicle to match the sheets. Writes nothing if they already do. */
export async function updateReports(aftermath: Aftermath): Promise<void> {
  for (const update of await updatesFor(aftermath)) await update();
}
