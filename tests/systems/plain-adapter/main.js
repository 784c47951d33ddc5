Hooks.once("tact.init", (api) => {
  api.registerAdapter("plain", {
    hp: "system.health.value",
    maxHp: "system.health.max",
    score: "system.grit.value",
    scoreName: "Grit",
    incapacitating: ["frozen"],
    kind: (actor) => (actor.type === "caravan" ? "group" : undefined),
    isBeneficial(effect) {
      if (effect.name === "Glitch") throw new Error("The adapter tripped.");
      return effect.name === "Ward";
    },
    listen: (routes) => void (globalThis.plainRoutes = routes),
  });
});
