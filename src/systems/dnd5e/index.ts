import { numberAt, ours } from "../../compat/documents";
import { extendActor, inherited } from "../../compat/late-overrides";
import { localize } from "../../compat/i18n";
import type { DamageHandlers, SystemAdapter } from "../adapter";
import { effectsWith, removeBleeding, showBleeding } from "../bleeding";
import { pointLost } from "../unknown";
import { watchAttacks } from "./attacks";
import { catchDamage } from "./damage";
import { watchDeathSaves } from "./death-saves";
import { isBeneficial, movesHpCap } from "./effects";
import { CONSTITUTION, DYING, HP, MAX_HP } from "./fields";
import { openGroups } from "./groups";
import { recoverOnTheBench } from "./recovery";

const KINDS: Record<string, "pc" | "group"> = { character: "pc", group: "group", encounter: "group", vehicle: "group" };

/** Resets their death saves and removes the bleeding-out effect. */
async function stabilise(actor: Actor.Implementation): Promise<void> {
  const counts = ["success", "failure"].map((key) => `system.attributes.death.${key}`);
  const marked = counts.filter((path) => numberAt(actor, path));
  if (marked.length > 0) await actor.update(Object.fromEntries(marked.map((path) => [path, 0])), ours());
  await removeBleeding(actor, DYING);
}

function listen(handlers: DamageHandlers): void {
  watchAttacks(handlers);
  watchDeathSaves(handlers);
  openGroups(handlers);
  recoverOnTheBench();
  const applyInFight = catchDamage(handlers);
  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        async applyDamage(damages: unknown, options: object = {}): Promise<unknown> {
          const apply = (options: object) => inherited(Base, this, "applyDamage", [damages, options]);
          if (!handlers.isInFight(this)) return apply(options);
          await applyInFight({ actor: this, damages, options: { ...options } }, apply);
          return this;
        }

        /** dnd5e 6 can mark someone Unconscious or Dead at 0 HP, which would bench them at Death's Door. */
        updateDowned(options: object = {}, ...rest: unknown[]): unknown {
          if (numberAt(this, HP) === 0 && handlers.holds(this, options)) return undefined;
          return inherited(Base, this, "updateDowned", [options, ...rest]);
        }
      },
  );
}

/** Dungeons & Dragons Fifth Edition, releases 5.x. */
export const dnd5e: SystemAdapter = {
  fields: { hp: HP, maxHp: MAX_HP },
  incapacitating: ["unconscious", "sleeping", "paralyzed", "petrified"],
  scoreName: () => localize("score.constitution"),
  score: (actor) => numberAt(actor, CONSTITUTION),
  // Most NPCs have no class levels, so use their challenge rating.
  level: (actor) => numberAt(actor, "system.details.level") || Math.floor(numberAt(actor, "system.details.cr") ?? 0),
  kind: (actor) => KINDS[actor.type] ?? "npc",
  isBeneficial,
  hpCap: (actor) => numberAt(actor, "system.attributes.hp.effectiveMax"),
  movesHpCap,
  // Leave the ability's `max` alone: it is a cap on advancement. dnd5e lowers maximum HP by itself.
  scoreLoss: (actor) => pointLost(actor, [CONSTITUTION]),
  startBleeding: (actor) => showBleeding(actor, DYING),
  bleedingIsUntimed: true,
  isBleeding: (actor) => effectsWith(actor, DYING).length > 0,
  stopBleeding: stabilise,
  listen,
};
