import { whenReady } from "../../compat/ready";
import { hasAnythingToSettle } from "../../rules/tact/entries";
import { type Aftermath, endings } from "../../storage/endings";
import { loadAftermath } from "./index";

async function offerLatestAftermath({ remind = false } = {}): Promise<void> {
  const { aftermaths } = endings();
  const wasEventful = ({ entries }: Aftermath) =>
    entries.some((entry) => hasAnythingToSettle(entry) || entry.standing === "dead");
  if (!game.user.isGM || !aftermaths.some(wasEventful)) return;
  const [{ offerAftermath }] = await loadAftermath();
  await offerAftermath({ remind });
}

/** Opens the Aftermath for the GM when a fight leaves something to settle. */
export function watchAftermaths(): void {
  // Preload during the fight, so that the Aftermath opens without waiting for the network.
  Hooks.on("tact.began", () => {
    if (game.user.isGM) void loadAftermath();
  });
  Hooks.on("tact.ended", () => void offerLatestAftermath());
  whenReady(() => void offerLatestAftermath({ remind: true }));
}
