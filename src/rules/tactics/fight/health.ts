import { MAX_COMPLICATIONS, slotsOf } from "../data/sheet";
import type { Draft } from "./draft";
import { offerReactions, withdrawOffers } from "./reactions";
import { type Fighter, isDefeated, vitalsOf } from "./state";
import { regainUses, resourceOf } from "./uses";

/** Returns whether the target took Harm. One with no Tactics sheet takes none. */
function takeHarm(draft: Draft, target: Fighter, harm: number, by: string | null) {
  const { id: character, sheet, place } = target;
  const before = vitalsOf(draft, target);
  if (!sheet || !before || before.defeated || harm === 0) return false;

  // Ours: Endurance is lost first.
  const endurance = Math.min(harm, before.endurance?.value ?? 0);
  const health = Math.min(harm - endurance, before.health.value);
  if (sheet.endurance) sheet.endurance.lost += endurance;
  sheet.health.lost += health;
  draft.events.push({ type: "harmed", character, by, harm, endurance, health });

  if (health < before.health.value || target.hasDoor) {
    if (!before.staggered && vitalsOf(draft, target)?.staggered) draft.events.push({ type: "staggered", character });
    return true;
  }
  // Tier may have halved their Health. Record a full loss, so that they stay Defeated after the encounter.
  sheet.health.lost = Math.max(sheet.health.lost, sheet.health.max);
  draft.events.push({ type: "defeated", character });
  withdrawOffers(draft, target);
  // Ours: only PCs carry complications.
  if (sheet.defeat !== "lasting" || place.side !== "pcs") return true;
  if (sheet.complications.length < MAX_COMPLICATIONS) {
    sheet.complications.push({ note: "" });
    draft.events.push({ type: "complicationGained", character });
  } else draft.events.push({ type: "limitReached", character, of: "complications", limit: MAX_COMPLICATIONS });
  return true;
}

/** Deals Harm to several targets at once. It counts as one trigger for Reactions. */
export function dealHarm(draft: Draft, blows: { target: Fighter; harm: number }[], by: string | null) {
  const harmed = blows.filter(({ target, harm }) => takeHarm(draft, target, harm, by)).map(({ target }) => target);
  const defeated = harmed.filter((target) => isDefeated(draft, target));
  offerReactions(draft, "harmed", harmed, by);
  offerReactions(draft, "defeated", defeated, by);
  return { defeated };
}

export const isOutForGood = (draft: Draft, fighter: Fighter) =>
  draft.encounter.round > 0 && fighter.sheet?.defeat === "lasting" && isDefeated(draft, fighter);

/** How much of a pool, a resource or their Uses a character is missing. */
export function roomFor(draft: Draft, fighter: Fighter, restores: string) {
  if (restores === "uses") return fighter.place.spentUses.length;
  if (restores === "health" || restores === "endurance") {
    const pool = vitalsOf(draft, fighter)?.[restores];
    return pool ? pool.max - pool.value : 0;
  }
  const resource = resourceOf(fighter, restores);
  if (!resource) return 0;
  const slots = resource.takesSlots && fighter.sheet && slotsOf(fighter.sheet);
  return Math.max(0, Math.min(resource.max - resource.value, slots ? slots.max - slots.used : Infinity));
}

/** Restoring any Health revives a Defeated character. */
export function restore(draft: Draft, fighter: Fighter, restores: string, most: number, powers: string[] = []) {
  const room = roomFor(draft, fighter, restores);
  const amount = Math.min(most, room);
  if (amount === 0) return;
  const wasDefeated = vitalsOf(draft, fighter)?.defeated;
  const pool = restores === "health" || restores === "endurance" ? fighter.sheet?.[restores] : null;
  const resource = resourceOf(fighter, restores);
  if (pool) pool.lost = room - amount;
  else if (resource) resource.value += amount;
  const regained = restores === "uses" && { powers: regainUses(fighter, amount, powers) };
  draft.events.push({ type: "restored", character: fighter.id, restores, amount, ...regained });
  if (wasDefeated && restores === "health") draft.events.push({ type: "revived", character: fighter.id });
}
