import { findActor } from "./combat/lookup";
import { notify } from "./compat/i18n";
import { holdCallsDuring } from "./compat/late-overrides";
import { once } from "./compat/once";
import { beforeServing } from "./socket/queue";
import { hasOpenLuckQuestion } from "./storage/endings";
import type { DamageHandlers } from "./systems/adapter";

// `runtime.ts` is everything that watches and guards a fight. It loads when this client first has a use for it.

let runtime: typeof import("./runtime") | undefined;

export const loadedRuntime = () => runtime;

async function fetchAndStart() {
  const loaded = await import("./runtime");
  runtime = loaded;
  await loaded.start();
  return loaded;
}

export const loadRuntime = once(() => {
  const loading = fetchAndStart();
  holdCallsDuring(loading.catch((error: unknown) => notify("error", "notice.notLoaded", { detail: String(error) })));
  return loading;
});

const isInFight = (actor: Actor.Implementation) => runtime?.handlers.isInFight(actor) ?? findActor(actor) !== undefined;

/** For code that is hooked up during `init`. While the runtime loads, nobody in a fight dies by the system's rules. */
export const earlyHandlers: DamageHandlers = {
  isInFight,
  holds: (actor, options) => runtime?.handlers.holds(actor, options) ?? isInFight(actor),
  isSpared: (actor) => runtime?.handlers.isSpared(actor) ?? false,
  hit: async (...args) => (runtime ?? (await loadRuntime())).handlers.hit(...args),
  heal: async (...args) => (runtime ?? (await loadRuntime())).handlers.heal(...args),
  mayAttack: (...args) => runtime?.handlers.mayAttack(...args) ?? true,
  attacked: (...args) => runtime?.handlers.attacked(...args),
};

const isMarked = ({ flags }: { flags: { tact?: object } }) => Object.keys(flags.tact ?? {}).length > 0;

/** Whether a fight may have left something on this actor. An import can bring that from another world. */
const hasTraces = (actor: Actor.Implementation | null) =>
  actor !== null && (isMarked(actor) || [...actor.allApplicableEffects()].some(isMarked));

function isNeeded(): boolean {
  if (game.combats.size > 0 || game.settings.get("tact", "doorBetweenFights")) return true;
  if (!game.user.isGM) return hasOpenLuckQuestion();
  return (["endings", "seating"] as const).some((key) => Object.keys(game.settings.get("tact", key)).length > 0);
}

export function loadWhenNeeded(): void {
  const loadIf = (isUseful: () => boolean) => void (!runtime && isUseful() && loadRuntime());
  const loadFor = (actors: () => (Actor.Implementation | null)[]) =>
    loadIf(() => game.user.isGM && actors().some(hasTraces));
  const actorsIn = (scene?: Scene.Implementation) => scene?.tokens.map(({ actor }) => actor) ?? [];

  beforeServing(loadRuntime);
  for (const hook of ["setup", "createCombat", "createSetting", "updateSetting"] as const) {
    Hooks.on(hook, () => loadIf(isNeeded));
  }
  Hooks.on("renderTokenHUD", () => void loadRuntime());
  Hooks.once("ready", () => loadFor(() => [...game.actors, ...actorsIn(game.scenes.active)]));
  Hooks.on("createActor", (actor) => loadFor(() => [actor]));
  Hooks.on("createToken", ({ actor }) => loadFor(() => [actor]));
  Hooks.on("createScene", (scene) => loadFor(() => actorsIn(scene)));
}
