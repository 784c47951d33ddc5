import { previewOf } from "../combat/preview";
import { readSnapshot, viewOf } from "../combat/snapshot";
import { secondRuleSet } from "../combat/second-rule-set";
import { tokenFrom } from "../compat/documents";
import { localize } from "../compat/i18n";
import { sleep } from "../compat/promises";
import { type Reading, readingOf } from "../rules/forecast/from-fight";
import { FORECAST_LIMITS } from "../rules/forecast/plain";
import type { FighterSheet } from "../rules/forecast/sheet";
import type { Table } from "../rules/forecast/table";
import type { View } from "../rules/tact/game";
import { begin } from "../rules/tact/play";
import { encounterOf, isEnabled, readFight } from "../storage/fight";
import { system } from "../systems";
import { fighterSheetOf } from "../systems/fighters";
import { inSlices } from "./slices";

/** Why there is no forecast, in the user's language. */
export class ForecastError extends RangeError {}

export function refuseIfOver(fighters: number): void {
  const limit = FORECAST_LIMITS.fighters;
  if (fighters > limit) throw new ForecastError(localize("forecast.refusal.tooMany", { limit }));
}

/** Why this table has no fight to forecast, if so. */
export function faultIn({ seats, foes }: Table): string | undefined {
  const party = seats.flat();
  if (party.length === 0) return localize("forecast.refusal.noParty");
  if (foes.length === 0) return localize("forecast.refusal.noFoes");
  const isArmed = [...party, ...foes].some(({ arm }) => arm().length > 0);
  return isArmed ? undefined : localize("forecast.refusal.noAttacks");
}

/** Who would sit where, in an encounter that has TACT off. */
function asIfBegun(combat: Combat.Implementation): View {
  const snapshot = readSnapshot(combat);
  return { snapshot, fight: begin(snapshot, encounterOf(combat).extraFoeSlots).fight };
}

/** Reads an encounter as it stands, whether or not it has begun or uses TACT. Throws a ForecastError. */
export async function readEncounter(
  combat: Combat.Implementation,
  withHidden: boolean,
  signal?: AbortSignal,
): Promise<Reading> {
  refuseIfOver(combat.combatants.size);
  const tactics = await secondRuleSet()?.amendForecast(combat);
  // That can take a whole slice's time.
  if (tactics) await sleep(0);
  const saved = readFight(combat);
  if (saved.state === "unreadable")
    throw new ForecastError(localize(`refusal.${saved.reason}`, { detail: saved.detail }));

  function sheetOf(id: string): FighterSheet {
    const sheet = fighterSheetOf(tokenFrom(id)?.actor);
    return tactics?.amend(id, sheet) ?? sheet;
  }

  const fight = viewOf(combat);
  const view = fight ?? previewOf(combat) ?? asIfBegun(combat);
  const rules = {
    tact: isEnabled(combat),
    alternate: tactics?.alternate,
    tendingCosts: system().rescueCostsScore ?? false,
  };
  return inSlices(readingOf({ ...rules, view, begun: fight !== undefined, withHidden, sheetOf }), signal);
}
