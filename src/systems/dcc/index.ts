import { numberAt, valueAt } from "../../compat/documents";
import { deletion } from "../../compat/versions";
import { localize } from "../../compat/i18n";
import type { SystemAdapter } from "../adapter";
import { catchTokenBar } from "../token-bar";
import { CORE_INCAPACITATING } from "../unknown";
import { watchAttacks } from "./attacks";
import { catchDamage } from "./damage";
import { bleedingLeft, holdRunningClock, isBleeding, startBleeding, stopBleeding, watchBleeding } from "./death-clock";
import { isBeneficial } from "./effects";
import { HP, LEVEL, MAX_HP, STAMINA, WILL } from "./fields";
import { luck } from "./luck";
import { rollTheBodyCard } from "./roll-the-body";
import { watchSpells } from "./spells";
import { clockRescue, staminaLoss, writeStaminaLoss, writeStaminaRefund } from "./stamina";
import { keepClockThroughUndo } from "./undo";

const KINDS: Record<string, "pc" | "group"> = { Player: "pc", Party: "group" };

/** Dungeon Crawl Classics. XCC and MCC are modules on the same system. */
export const dcc: SystemAdapter = {
  fields: { hp: HP, maxHp: MAX_HP },
  incapacitating: CORE_INCAPACITATING,
  scoreName: () => localize("score.stamina"),
  score: (actor) => numberAt(actor, "system.abilities.sta.effectiveValue") ?? numberAt(actor, STAMINA),
  level: (actor) => numberAt(actor, LEVEL) ?? 0,
  kind: (actor) => KINDS[actor.type] ?? "npc",
  will: (actor) => numberAt(actor, WILL) ?? 0,
  luck,
  isBeneficial,
  scoreLoss: staminaLoss,
  writeScoreLoss: writeStaminaLoss,
  writeScoreRefund: writeStaminaRefund,
  systemRescue: clockRescue,
  deathOffer: rollTheBodyCard,
  startBleeding,
  isBleeding,
  bleedingLeft,
  stopBleeding,
  rescueCostsScore: true,
  slotReset: (combatant) => (valueAt(combatant, "flags.dcc.actionDice") ? deletion("flags.dcc", "actionDice") : {}),
  isAdjustment: (options) => valueAt(options, "dcc.abilityLogged") === true,
  reconcile: holdRunningClock,
  listen(handlers) {
    catchTokenBar(handlers, () => HP);
    catchDamage(handlers);
    keepClockThroughUndo(handlers);
    watchBleeding();
    watchAttacks(handlers);
    watchSpells(handlers);
  },
};
