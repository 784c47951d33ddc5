import { emit } from "../socket/messages";
import { valueAt } from "../compat/documents";
import { registerMenu } from "../compat/settings";

export function registerSelfCheck(): void {
  const words = { name: "TACT.selfCheck.title", label: "TACT.selfCheck.open", hint: "TACT.selfCheck.hint" };
  registerMenu("selfCheck", { ...words, icon: "fa-solid fa-stethoscope" }, async () => {
    await (await import("./window")).openSelfCheck();
  });

  // The socket can be checked only by hearing from someone else.
  Hooks.on("updateActor", (_actor, _changed, options, userId) => {
    if (valueAt(options, "tact.speakUp") === true && userId !== game.user.id) emit({ kind: "ping" });
  });

  // The scene is made first and removed last, so an interrupted run always leaves it behind.
  Hooks.once("ready", () => {
    if (!game.user.isGM || !game.scenes.some((scene) => valueAt(scene, "flags.tact.scratch") !== undefined)) return;
    void import("./scratch").then(({ removeScratch }) => removeScratch());
  });
}
