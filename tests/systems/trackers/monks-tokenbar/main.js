Hooks.once("init", () => game.settings.register("monks-tokenbar", "movement", { scope: "world", default: "combat" }));
