import { loadRuntime } from "../loader";
import { registerKeys } from "./keys";
import { watchRenderedApps } from "./rendered-apps";
import { registerTour } from "./tour";

/** What must be registered during `init`. The rest is in `start.ts`. */
export function registerInterface(): void {
  watchRenderedApps();
  registerKeys(async (name) => {
    const [{ focusReminder, pressLeavingKey }] = await Promise.all([import("./controls"), loadRuntime()]);
    if (name === "answer") focusReminder();
    else pressLeavingKey(name);
  });
  Hooks.once("setup", () => void registerTour());
}
