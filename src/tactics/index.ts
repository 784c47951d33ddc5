import { handleTopic } from "../socket/queue";
import { redraw } from "../ui/redraw";
import { escalateAttacks } from "./dcc";
import { joinTact } from "./join";
import { guardMovement } from "./movement";
import { emitHooks } from "./hooks";
import { handleFightOrUndo } from "../referee/tactics/undo";
import { handBackTurns, isReady, sync, watchWorld } from "../referee/tactics/watch";
import { registerParts } from "./settings";
import { registerInterface } from "./ui";

export { api } from "./api";
export { handleRequest } from "../referee/tactics/requests";
export { oddsOf } from "./odds";

/** For when Tactics or one of its parts is turned on or off. */
export function refresh(): void {
  sync();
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
    emitHooks();
    watchWorld();
    refresh();
  };
  if (isReady()) begin();
  else Hooks.once("ready", begin);
}
