// All differences between Foundry 13 and 14 are here. It is the only file that may cast, as the types cover only 13.
import { numberAt, valueAt } from "./documents";

const isV14 = () => game.release.generation >= 14;

/** Update data that deletes `key` from the object at `path`. */
export function deletion(path: string, key: string): Record<string, unknown> {
  return isV14() ? { [`${path}.${key}`]: valueAt(globalThis, "_del") } : { [`${path}.-=${key}`]: null };
}

/** Applies the user's roll mode (public, GM, blind or self) to chat message data. */
export function inCurrentMode<Data extends object>(data: Data): Data {
  const [method, setting] = isV14() ? ["applyMode", "messageMode"] : ["applyRollMode", "rollMode"];
  const apply = valueAt(ChatMessage, method) as (data: Data, mode: unknown) => unknown;
  apply.call(ChatMessage, data, settingOf("core", setting));
  return data;
}

/** Another package's setting, or undefined if this release does not register it. */
export function settingOf(namespace: string, key: string): unknown {
  const settings = game.settings as unknown as { settings: Map<string, unknown>; get(a: string, b: string): unknown };
  return settings.settings.has(`${namespace}.${key}`) ? settings.get(namespace, key) : undefined;
}

/** `Hooks`, for hook names that the types do not know: other packages' and our own. */
export const openHooks = Hooks as unknown as {
  on(hook: string, listener: (...args: unknown[]) => unknown): number;
  callAll(hook: string, ...args: unknown[]): void;
};

export interface Move {
  token: TokenDocument.Implementation;
  to: { x: number; y: number; elevation: number; level?: string | undefined };
}

/** Moves tokens of one scene in one write, through walls and regions, and leaves them with no movement history. */
export async function teleport(scene: Scene.Implementation, moves: readonly Move[]): Promise<void> {
  const tokens = moves.map(({ token }) => token);
  // Foundry has no option to skip the movement history, and clearing it afterwards would cost an extra write.
  for (const token of tokens) Reflect.set(token, "_shouldRecordMovementHistory", () => false);
  try {
    await displace(scene, moves);
  } finally {
    for (const token of tokens) Reflect.deleteProperty(token, "_shouldRecordMovementHistory");
  }
  await forgetMovement(tokens);
}

async function displace(scene: Scene.Implementation, moves: readonly Move[]): Promise<void> {
  const moveOptions = {
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
    autoRotate: false,
    showRuler: false,
  };
  const byToken = (describe: (waypoint: object) => object) =>
    Object.fromEntries(
      moves.map(({ token, to }) => {
        const waypoint = { x: to.x, y: to.y, elevation: to.elevation, ...levelAt(to, moves), action: "displace" };
        return [String(token.id), describe(waypoint)];
      }),
    );
  if (isV14()) {
    const batch = scene as unknown as { moveTokens(instructions: object, options: object): Promise<unknown> };
    const instructions = byToken((destination) => ({ destination }));
    await batch.moveTokens(instructions, { ...moveOptions, animate: false });
  } else {
    const updates = moves.map(({ token, to: { x, y, elevation } }) => ({ _id: token.id, x, y, elevation }));
    const options: object = {
      animate: false,
      movement: byToken((waypoint) => ({ ...moveOptions, waypoints: [waypoint] })),
    };
    await scene.updateEmbeddedDocuments("Token", updates, options);
  }
}

/** Clears the tokens' movement history, which Foundry would draw as a path and count against their turn. */
export async function forgetMovement(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  const moved = tokens.filter(({ movementHistory }) => movementHistory.length > 0);
  await Promise.all(moved.map((token) => token.clearMovementHistory()));
}

/** Only Foundry 14 has scene levels. */
export function levelOf(token: TokenDocument.Implementation): { level?: string } {
  const level = valueAt(token._source, "level");
  return typeof level === "string" ? { level } : {};
}

/** The level to move to. If the destination names none, use the level of the token that is leaving that spot. */
function levelAt({ x, y, elevation, level }: Move["to"], moves: readonly Move[]): { level?: string } {
  if (level !== undefined) return { level };
  const leaver = moves.find(({ token: { _source: at } }) => at.x === x && at.y === y && at.elevation === elevation);
  return leaver ? levelOf(leaver.token) : {};
}

/** Creation data that puts a token on the level that the user is looking at, where the scene has levels. */
export function levelInView(scene: Scene.Implementation): object {
  const level = scene === canvas.scene ? valueAt(canvas, "level.id") : undefined;
  return typeof level === "string" ? { level } : {};
}

export interface EffectChange {
  key: string;
  /** Version 14's names: `add`, `multiply`, `upgrade` and so on, or a system's own. */
  type: string;
  value: unknown;
}

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const changes = valueAt(effect, isV14() ? "system.changes" : "changes") ?? [];
  return (changes as (EffectChange & { mode: number })[]).map((change) => ({
    key: change.key,
    type: isV14() ? change.type : (MODES[change.mode] ?? "custom"),
    value: change.value,
  }));
}

/** An effect's remaining duration, in a form that works on both versions. Empty `lengths` means it never ends. */
export interface TimeLeft {
  lengths: { units: string; value: number }[];
  expiry: string | null;
}

const V13_UNITS = ["seconds", "rounds", "turns"] as const;

const isCombatUnit = (units: unknown) => units === "rounds" || units === "turns";

/** On 14: the running encounter in which an effect began. */
function combatOfStart(effect: ActiveEffect.Implementation): Combat.Implementation | undefined {
  const combat = game.combats.get(String(valueAt(effect._source, "start.combat")));
  return combat?.started ? combat : undefined;
}

/** On 14, an effect from outside this encounter counts from the round its bearer joined. Null with no Combatant. */
function roundJoined(effect: ActiveEffect.Implementation, combat: Combat.Implementation): number | null {
  const row = combat.combatants.find(({ actor }) => actor === effect.target);
  return row ? (numberAt(row, "roundJoined") ?? 1) : null;
}

/** On 14: the rounds or turns that have passed. Foundry's `remaining` is wrong once the bearer has no Combatant. */
function elapsedInCombat(effect: ActiveEffect.Implementation, units: string, current: Combat.Implementation): number {
  const start = (key: string) => numberAt(effect._source, `start.${key}`);
  const own = combatOfStart(effect);
  const combat = own ?? current;
  const [round, turn] = own ? [start("round") ?? 1, start("turn") ?? 0] : [roundJoined(effect, combat), 0];
  if (round === null || !combat.started) {
    const seconds = units === "rounds" ? CONFIG.time.roundTime : CONFIG.time.turnTime;
    return seconds > 0 ? Math.floor((game.time.worldTime - (start("time") ?? game.time.worldTime)) / seconds) : 0;
  }
  const rounds = combat.round - Math.max(1, round);
  return units === "rounds" ? rounds : rounds * combat.turns.length + (combat.turn ?? 0) - turn;
}

/**
 * Update data that ties a running effect's start to this encounter, before its bearer loses their Combatant. Otherwise
 * 14 would restart its count when they get a new one.
 */
export function startingInCombat(
  effect: ActiveEffect.Implementation,
  combat: Combat.Implementation,
): Record<string, unknown> | undefined {
  const stored = (path: string) => valueAt(effect._source, path);
  const isCounted = isV14() && isCombatUnit(stored("duration.units")) && stored("duration.value") !== null;
  if (!isCounted || !stored("start") || stored("start.combat") === combat.id || combatOfStart(effect)) return undefined;
  return { start: { combat: combat.id, round: Math.max(1, roundJoined(effect, combat) ?? combat.round), turn: 0 } };
}

/** Null when the effect has already run out. */
export function timeLeft(effect: ActiveEffect.Implementation, combat: Combat.Implementation): TimeLeft | null {
  effect.updateDuration();
  const stored = (key: string) => numberAt(effect._source, `duration.${key}`);
  const remaining = numberAt(effect, "duration.remaining");
  if (isV14()) {
    const { units, expiry } = valueAt(effect._source, "duration") as { units: string; expiry: string | null };
    const value = stored("value");
    if (value === null) return { lengths: [], expiry };
    const left = isCombatUnit(units) ? value - elapsedInCombat(effect, units, combat) : (remaining ?? value);
    return { lengths: [{ units, value: Math.clamp(Math.ceil(left), 0, value) }], expiry };
  }

  const rounds = Math.max(0, combat.round - (stored("startRound") ?? combat.round));
  const turns = rounds * combat.turns.length + (combat.turn ?? 0) - (stored("startTurn") ?? combat.turn ?? 0);
  const seconds = game.time.worldTime - (stored("startTime") ?? game.time.worldTime);
  const elapsed = { seconds, rounds, turns: stored("rounds") ? 0 : Math.max(0, turns) };
  // Keep at least 1: Foundry treats a duration of 0 as endless.
  const lengths = V13_UNITS.flatMap((units) => {
    const value = stored(units);
    return value ? { units, value: Math.max(1, value - elapsed[units]) } : [];
  });
  // Foundry counts rounds by the encounter that this client is viewing, which may be another.
  const counted = stored("seconds") !== null || (stored("startRound") !== null && game.combat === combat);
  const isOver = counted ? remaining !== null && remaining <= 0 : rounds > (stored("rounds") || Infinity);
  return lengths.length > 0 && isOver ? null : { lengths, expiry: null };
}

/** Update data that removes an effect's duration. A disabled effect would still expire, in Foundry and in DCC. */
export const withoutLength = (): Record<string, unknown> =>
  isV14()
    ? { "duration.value": null, "duration.expiry": null }
    : { "duration.seconds": null, "duration.rounds": null, "duration.turns": null };

export function withLength({ lengths, expiry }: TimeLeft): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(lengths.map(({ units, value }) => [`duration.${units}`, value]));
  const [length] = lengths;
  const measure = length ? { "duration.units": length.units, "duration.value": length.value } : {};
  return { ...measure, "duration.expiry": expiry, "duration.expired": false };
}

/** Update data that starts an effect's duration now. With no combat, rounds count from the start of the next one. */
export function startingNow(
  combat: Combat.Implementation | null,
  inRound = combat?.round ?? 1,
): Record<string, unknown> {
  const [time, id] = [game.time.worldTime, combat?.id ?? null];
  const [round, turn] = [Math.max(1, inRound), combat?.turn ?? 0];
  if (!isV14()) return { duration: { startTime: time, combat: id, startRound: round, startTurn: turn } };
  const { id: combatant = null, initiative = null } = combat?.combatant ?? {};
  const inCombat = combat ? { round, turn } : { round: null, turn: null };
  return { start: { time, combat: id, combatant, initiative, ...inCombat } };
}

/** Creation data that shows an effect's icon on the token even though it has no duration. */
export const alwaysShown = (): Record<string, unknown> =>
  isV14() ? { showIcon: valueAt(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {};
