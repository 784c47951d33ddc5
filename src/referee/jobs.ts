// All that only a referee runs. It is loaded on a GM's client when there is first a fight to referee.
import { settleEndings } from "./ending";
import { syncCombat } from "./fight";
import { reportFailure } from "../socket/queue";

export { cleanCopies } from "./copies";
export { handleEncounterRequest } from "./encounter";
export { endFight } from "./ending";
export { handleFightRequests } from "./fight";
export { handleTurnRequest } from "./turn";

export async function syncAll(): Promise<void> {
  await settleEndings().catch(reportFailure);
  for (const combat of game.combats) await syncCombat(combat).catch(reportFailure);
}
