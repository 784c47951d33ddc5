import { handleTopic } from "../foundry/referee/queue";
import { redraw } from "../ui/redraw";
import { escalateAttacks } from "./foundry/dcc";
import { joinTact } from "./foundry/join";
import { guardMovement } from "./foundry/movement";
import { spreadNews } from "./foundry/news";
import { handleFightOrUndo } from "./foundry/referee/undo";
import { handBackTurns, isReady, look, watchWorld } from "./foundry/referee/watch";
import { registerParts } from "./settings";
import { registerInterface } from "./ui";

export { api } from "./api";
export { handleRequest } from "./foundry/referee/requests";
export { oddsOf } from "./odds";

/** For when Tactics or one of its parts is turned on or off. */
export function refresh(): void {
  look();
  handBackTurns();
  redraw();
}

/** Runs once, and cannot be taken back: whatever it connects asks whether Tactics is still on. */
export async function start(): Promise<void> {
  registerParts(refresh);
  joinTact();
  handleTopic("fight", handleFightOrUndo);
  guardMovement();
  escalateAttacks();
  await registerInterface();
  const begin = () => {
    spreadNews();
    watchWorld();
    refresh();
  };
  if (isReady()) begin();
  else Hooks.once("ready", begin);
}
