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
    fighter: ({ name }) => ({ ac: name === "B2" ? "high" : 12, attack: 2, damage: "1d6" }),
    listen: (routes) => void (globalThis.plainRoutes = routes),
  });
});
