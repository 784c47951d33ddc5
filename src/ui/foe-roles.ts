import { tokenFrom } from "../compat/documents";
import { localize } from "../compat/i18n";
import { type Character, GM_SEAT, type Side } from "../rules/tact/fight";
import { waveOf } from "../rules/tact/foe-order";
import type { View } from "../rules/tact/game";
import { same } from "../rules/same";
import { canFight, isActive, isHiddenFoe, passivesOf, rosterOf } from "../rules/tact/standing";
import { type FoeRole, LAST_WAVE } from "../rules/tact/steps";
import { notifyResult } from "../socket/send";
import { roleOf } from "../storage/foes";
import { assignRole } from "./assign-role";
import { actionButton, type Button, button, closeSecondSteps, isOpen, type Prompt, type ViewContext } from "./buttons";
import { onClick } from "./clicks";
import { revealFoe } from "./gm-actions";
import { seatOf } from "./orders";
import { redraw } from "./redraw";

// R37, R40: the GM's controls for bosses, waves and surprise.

const withRole = (each: Button, characters: readonly string[], role: FoeRole | null): Button => ({
  ...each,
  command: JSON.stringify({ characters, role }),
});

const hasRole = (token: TokenDocument.Implementation | undefined, role: FoeRole | null) =>
  same((token && roleOf(token)) ?? null, role);

const roleText = (role: FoeRole | null | undefined) =>
  localize(`role.${role?.kind ?? "none"}`, role?.kind === "held" ? { wave: role.wave } : {});

/** Kept until this redraw is over, since the board asks once for each foe of a horde. */
const lastWaves = new Map<unknown, number>();

function lastWaveOn(scene: Scene.Implementation | null | undefined): number {
  if (lastWaves.size === 0) queueMicrotask(() => lastWaves.clear());
  const waves = () => scene?.tokens.map(roleOf).map((role) => (role?.kind === "held" ? role.wave : 0)) ?? [];
  const last = lastWaves.get(scene) ?? Math.max(1, ...waves());
  lastWaves.set(scene, last);
  return last;
}

/** No role, a boss, and each wave on the token's scene with one more after it. */
function rolesFor(token: TokenDocument.Implementation | undefined): (FoeRole | null)[] {
  const length = Math.min(LAST_WAVE, lastWaveOn(token?.parent) + 1);
  return [null, { kind: "boss" }, ...Array.from({ length }, (_, at): FoeRole => ({ kind: "held", wave: at + 1 }))];
}

/** The same choices, as the options of a select. */
export const roleOptions = (token: TokenDocument.Implementation | undefined) =>
  rolesFor(token).map((role) => ({
    value: JSON.stringify(role),
    label: roleText(role),
    selected: hasRole(token, role),
  }));

const ICONS = { none: "fa-user", boss: "fa-crown", held: "fa-hand" };

/** The button that opens a foe's picker, and the picker while it is open. `others` are marked along with it. */
export function roleControls(id: string, place: string, others: () => string[] = () => []) {
  const fold = `step.role.${place}.${id}`;
  const [token, open] = [tokenFrom(id), isOpen(fold)];
  const characters = open ? [...new Set([id, ...others()])] : [];
  const choice = (role: FoeRole | null): Button => {
    const kind = role?.kind ?? "none";
    const pressed = String(hasRole(token, role));
    const hint = localize(`role.hint.${kind}`);
    return withRole(
      { name: "setRole", icon: ICONS[kind], label: roleText(role), hint, refused: false, pressed },
      characters,
      role,
    );
  };
  const picker: Prompt | false = open && {
    kind: "role",
    icon: "fa-crown",
    text: characters.length > 1 ? localize("role.several", { count: characters.length }) : "",
    buttons: rolesFor(token).map(choice),
  };
  return { button: { ...actionButton("role", "fa-crown"), fold, open }, picker };
}

export const selectedFoes = () =>
  (canvas.tokens?.controlled ?? []).flatMap(({ document }) => (seatOf(document) === GM_SEAT ? document.uuid : []));

export function orderButton({ snapshot }: View): Button {
  const pressed = String(snapshot.options.nearestFirst === true);
  return { ...actionButton("nearestFirst", "fa-location-crosshairs"), pressed };
}

/** One line for each wave that is waiting, with the button that releases it. */
export function wavePrompts(view: View): Prompt[] {
  const held = game.user.isGM ? rosterOf(view.fight, GM_SEAT).filter((foe) => waveOf(view, foe) > 0) : [];
  const waiting = held.length > 0 ? passivesOf(view.fight, GM_SEAT) : [];
  const waves = [...new Set(waiting.map((foe) => waveOf(view, foe)))].filter((wave) => wave > 0).sort();
  return waves.map((wave) => {
    const foes = held.filter((foe) => waveOf(view, foe) === wave);
    const count = foes.filter((foe) => waiting.includes(foe)).length;
    const name = foes.some((foe) => isHiddenFoe(view, foe)) ? "revealWave" : "releaseWave";
    const release = withRole(
      actionButton(name, "fa-door-open", { wave }),
      foes.map(({ id }) => id),
      null,
    );
    return { kind: "wave", icon: "fa-hand", text: localize("role.wave", { wave, count }), buttons: [release] };
  });
}

function surpriseButtons(view: View): Button[] {
  const choice = (name: string, icon: string, side: Side) => {
    const isChosen = view.fight.surprised === side;
    return {
      ...button(view, name, icon, { type: "surprise", side: isChosen ? null : side }),
      pressed: String(isChosen),
    };
  };
  return [choice("surprisePlayers", "fa-users", "players"), choice("surpriseFoes", "fa-dragon", "foes")];
}

/** The GM's choice, which can be corrected during the surprise round, and a notice for the players. */
export function surprisePrompts(viewContext: ViewContext): Prompt[] {
  const { fight, snapshot, begun } = viewContext;
  const shared = { kind: "surprise", icon: "fa-triangle-exclamation" };
  const side = begun && snapshot.round <= 1 && fight.surprised;
  if (game.user.isGM) {
    const isOffered = begun ? side : fight.characters.length > 0;
    return isOffered ? [{ ...shared, text: localize("surprise.ask"), buttons: surpriseButtons(viewContext) }] : [];
  }
  // R6: players hear of surprised foes only if they can see one.
  const isSeen = (foe: Character) => isActive(fight, foe) && canFight(viewContext, foe);
  if (!side || (side === "foes" && !rosterOf(fight, GM_SEAT).some(isSeen))) return [];
  return [{ ...shared, text: localize(`surprise.${side}`), buttons: [] }];
}

function markedBy({ dataset }: HTMLElement): { characters: unknown[]; role: unknown } {
  const marked: unknown = JSON.parse(dataset.command ?? "{}");
  const isWhole = marked instanceof Object && "characters" in marked && "role" in marked;
  return isWhole ? { characters: [marked.characters].flat(), role: marked.role } : { characters: [], role: null };
}

export async function setRole(_combat: string, clicked: HTMLElement): Promise<void> {
  const { characters, role } = markedBy(clicked);
  closeSecondSteps();
  notifyResult(await assignRole(characters, role));
  redraw();
}

/** Reveals first, so that one Undo puts the wave back on hold. */
export async function revealWave(combat: string, clicked: HTMLElement): Promise<void> {
  await Promise.all(markedBy(clicked).characters.map((id) => revealFoe(combat, String(id))));
  await setRole(combat, clicked);
}

export const toggleNearestFirst = () =>
  game.settings.set("tact", "nearestFirst", !game.settings.get("tact", "nearestFirst"));

export function registerRoleActions(): void {
  onClick("setRole", setRole);
  onClick("releaseWave", setRole);
  onClick("revealWave", revealWave);
  onClick("nearestFirst", toggleNearestFirst);
}
