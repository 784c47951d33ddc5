import * as v from "valibot";
import { localize } from "../compat/i18n";
import { FormulaError } from "../rules/forecast/formula";
import { fightersIn, PlainTable, RunOptions, tableFrom, USUAL_FIGHTS } from "../rules/forecast/plain";
import { Run } from "../rules/forecast/run";
import { withPolicy } from "../rules/forecast/set-ups";
import type { Table } from "../rules/forecast/table";
import { describe } from "../storage/faults";
import { leftOutOf, textOf } from "./notes";
import { faultIn, ForecastError, readEncounter, refuseIfOver } from "./read";
import { inSlices } from "./slices";

const Options = v.object({
  ...RunOptions.entries,
  hidden: v.optional(v.boolean(), true),
  signal: v.optional(v.custom<AbortSignal>((signal) => v.is(v.object({ throwIfAborted: v.function() }), signal))),
});

function parse<Schema extends v.GenericSchema>(schema: Schema, given: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, given, { abortEarly: true });
  if (!parsed.success) throw new ForecastError(describe(parsed.issues));
  return parsed.output;
}

function play(table: Table, { fights = USUAL_FIGHTS, seed }: v.InferOutput<typeof RunOptions>, signal?: AbortSignal) {
  const fault = faultIn(table);
  if (fault) throw new ForecastError(fault);
  return inSlices(new Run(table, fights, seed).play(), signal);
}

async function forecastEncounter(combat: Combat.Implementation, options: v.InferOutput<typeof Options>) {
  if (!game.user.isGM) throw new ForecastError(localize("refusal.gmOnly"));
  const reading = await readEncounter(combat, options.hidden, options.signal);
  const { table } = reading;
  const { tact = table.tact, door = table.door, policy } = options;
  const extraFoeSlots =
    options.extraFoeSlots === undefined ? table.extraFoeSlots : options.extraFoeSlots + reading.unplayedSeats;
  const changed = { ...(policy ? withPolicy(table, policy) : table), tact, door, extraFoeSlots };
  return {
    ...(await play(changed, options, options.signal)),
    notes: reading.notes.map((note) => ({ ...note, text: textOf(note, [note.character]) })),
    leftOut: leftOutOf(reading),
  };
}

const isCombat = (given: unknown): given is Combat.Implementation => given instanceof Combat;

/** `api.forecast`. It rejects with a RangeError that names the cause. */
export async function forecast(given: unknown, options: unknown = {}) {
  const parsedOptions = parse(Options, options);
  if (isCombat(given)) return forecastEncounter(given, parsedOptions);
  // This is what `game.combat` is, with no encounter.
  if (given === undefined || given === null) throw new ForecastError(localize("forecast.refusal.noEncounter"));
  refuseIfOver(fightersIn(given));
  const plain = { ...parse(PlainTable, given), ...parsedOptions };
  try {
    return await play(await inSlices(tableFrom(plain), plain.signal), plain, plain.signal);
  } catch (error) {
    if (v.isValiError(error)) throw new ForecastError(describe(error.issues));
    if (!(error instanceof FormulaError)) throw error;
    throw new ForecastError(localize("forecast.refusal.formula", { formula: error.formula }));
  }
}
