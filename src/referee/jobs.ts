// All that only a referee runs. It is loaded on a GM's client when there is first a fight to referee.
export { cleanCopies } from "./copies";
export { handleEncounterRequest } from "./encounter";
export { endFight } from "./ending";
export { syncAll } from "./sync";
export { handleTurnRequest } from "./turn";
