import { once } from "../compat/once";
import { whenReady } from "../compat/ready";
import { handleBatches } from "../socket/queue";

const referee = once(() => import("../referee/party/commands"));

const watch = once(async () => whenReady((await import("./watch")).watchParty));

async function watchIfInUse(): Promise<void> {
  const seating = game.settings.get("tact", "seating");
  const isInUse = game.user.isGM && "inUse" in seating && seating.inUse === true;
  if (isInUse || game.settings.get("tact", "doorBetweenFights")) await watch();
}

/** The party's own code loads only in a world that uses it. */
export function startParty(): Promise<void> {
  handleBatches("party", async (requests) => (await referee()).handlePartyRequests(requests));
  for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, () => void watchIfInUse());
  return watchIfInUse();
}
