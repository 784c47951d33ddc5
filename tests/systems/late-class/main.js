// Loads after TACT, and throws away the configured classes in the hook that its setting names.
import { ShapedActor as SystemActor } from "/systems/dcc/module/actor.js";

Hooks.once("init", () => game.settings.register("late-class", "hook", { scope: "world", type: String, default: "" }));

for (const hook of ["init", "setup"]) {
  Hooks.once(hook, () => {
    if (game.settings.get("late-class", "hook") !== hook) return;
    CONFIG.Actor.documentClass = class extends SystemActor {
      isFromModule = true;
    };
    CONFIG.Combat.documentClass = class extends Combat {};
  });
}
