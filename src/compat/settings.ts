export const DOOR_CHOICES = ["everyone", "levelled", "nobody"] as const;

/** `onChange` runs on every client, with the key that changed. */
export function registerSettings(onChange: (key: string) => void): void {
  const shown = (key: string) =>
    ({
      name: `TACT.settings.${key}.name`,
      hint: `TACT.settings.${key}.hint`,
      scope: "world",
      config: true,
      onChange: () => onChange(key),
    }) as const;
  const choices = Object.fromEntries(DOOR_CHOICES.map((choice) => [choice, `TACT.settings.door.${choice}`]));

  game.settings.register("tact", "onByDefault", { ...shown("onByDefault"), type: Boolean, default: true });
  game.settings.register("tact", "door", { ...shown("door"), type: String, choices, default: "everyone" });
  game.settings.register("tact", "autoRoll", { ...shown("autoRoll"), type: Boolean, default: false });
  game.settings.register("tact", "tradePlaces", { ...shown("tradePlaces"), type: Boolean, default: true });
  game.settings.register("tact", "nearestFirst", { ...shown("nearestFirst"), type: Boolean, default: false });
  const isDcc = game.system.id === "dcc";
  game.settings.register("tact", "morale", { ...shown("morale"), type: Boolean, default: isDcc });
  // Only DCC has Luck.
  game.settings.register("tact", "luck", {
    ...shown("luck"),
    config: isDcc,
    type: Boolean,
    default: false,
  });
  game.settings.register("tact", "bar", { ...shown("bar"), scope: "client", type: Boolean, default: true });
  for (const key of ["seating", "endings"] as const) {
    const hidden = { scope: "world", config: false, onChange: () => onChange(key) } as const;
    game.settings.register("tact", key, { ...hidden, type: new foundry.data.fields.ObjectField(), default: {} });
  }
}

/** Adds a GM-only button to the settings. Foundry needs a class at start-up, so a stub loads the real window. */
export function registerMenu(
  key: string,
  labels: { name: string; label: string; hint: string; icon: string },
  open: () => Promise<void>,
): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu("tact", key, { ...labels, type: Opener, restricted: true });
}
