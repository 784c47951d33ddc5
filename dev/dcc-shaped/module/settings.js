import { isCurrent } from "./release.js";

function register(defaults, scope = "world") {
  for (const [key, value] of Object.entries(defaults)) {
    game.settings.register("dcc", key, {
      name: `DCC.Setting.${key}`,
      scope,
      config: true,
      type: Boolean,
      default: value,
    });
  }
}

export function registerEarlySettings() {
  if (!isCurrent()) return;
  register({
    enableDeathClock: false,
    multipleActionDice: false,
    trackActionDiceInCombat: true,
    autoResetActionDice: true,
  });
}

/** DCC registers most settings in `ready`, so reading one before that throws. */
export function registerLateSettings() {
  register({ automateDamageFumblesCrits: true }, isCurrent() ? "world" : "client");
  if (isCurrent())
    register({
      enableAbilityScoreLog: false,
      autoApplyDamage: false,
      autoApplyDeadStatus: false,
      automateFriendlyFire: false,
      firingIntoMeleePenalty: false,
    });
}
