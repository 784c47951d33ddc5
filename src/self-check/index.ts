import { emit } from "../socket/messages";
import { valueAt } from "../compat/documents";
import { registerMenu } from "../compat/settings";

export function registerSelfCheck(): void {
  const labels = { name: "TACT.selfCheck.title", label: "TACT.selfCheck.open", hint: "TACT.selfCheck.hint" };
  registerMenu("selfCheck", { ...labels, icon: "fa-solid fa-stethoscope" }, async () => {
    await (await import("./window")).openSelfCheck();
  });

  // Answer another client's socket check.
  Hooks.on("updateActor", (_actor, _changed, options, userId) => {
    if (valueAt(options, "tact.speakUp") === true && userId !== game.user.id) emit({ kind: "ping" });
  });

  // Clean up after an interrupted run. The scene is created first and deleted last, so it marks any leftovers.
  Hooks.once("ready", () => {
    if (!game.user.isGM || !game.scenes.some(({ flags }) => flags.tact?.scratch !== undefined)) return;
    void import("./scratch").then(({ removeScratch }) => removeScratch());
  });
}
