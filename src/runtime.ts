import { watchDeathOffers } from "./aftermath/death-offers";
import { watchSheets } from "./aftermath/watch";
import { endAreaWithTurn } from "./combat/area-damage";
import { handlers } from "./combat/damage";
import { guardWrites } from "./combat/guards";
import { fights } from "./combat/lookup";
import { notify } from "./compat/i18n";
import { whenReady } from "./compat/ready";
import { startParty } from "./party/start";
import { onEndingsChange, openTopics, syncIfFighting, watchWorld } from "./referee/watch";
import { system } from "./systems";
import { startInterface } from "./ui/start";

export { commands } from "./api/commands";
export { handlers };

/** Its hooks are all in place before its first `await`. */
export async function start(): Promise<void> {
  guardWrites();
  endAreaWithTurn();
  system().listen(handlers);
  openTopics();
  watchSheets();
  watchDeathOffers();
  whenReady(watchWorld);
  await Promise.all([startInterface(), startParty()]);
}

export function onSettingChange(key: string): void {
  if (key === "endings") return onEndingsChange();
  if (key === "door" && game.user.isGM && fights().length > 0) notify("info", "notice.doorNextFight");
  syncIfFighting();
}
