import * as v from "valibot";
import { PlainSheet } from "../rules/forecast/plain";
import type { FighterSheet } from "../rules/forecast/sheet";
import { system } from ".";
import { fighterOf as dcc } from "./dcc/fighter";
import { fighterOf as dnd5e } from "./dnd5e/fighter";

const BLANK: FighterSheet = { ac: null, initiative: null, weapons: [] };

function registered(actor: Actor.Implementation): FighterSheet {
  const given = system().fighter?.(actor);
  if (given === undefined || given === null) return BLANK;
  const { ac, initiative, moreAttacks, ...attack } = v.parse(PlainSheet, given);
  return {
    ac,
    initiative: `1d20 + ${initiative}`,
    weapons: [{ name: "", equipped: true, attacks: [attack, ...moreAttacks] }],
  };
}

// Listed here rather than on the adapters, so that they load only with the forecast.
const READERS: Record<string, typeof registered> = { dcc, dnd5e };

/** An actor's AC, initiative and attacks. A sheet that cannot be read comes back blank, for the forecast to report. */
export function fighterSheetOf(actor: Actor.Implementation | null | undefined): FighterSheet {
  try {
    return actor ? (READERS[game.system.id] ?? registered)(actor) : BLANK;
  } catch (error) {
    console.warn("TACT: the forecast could not read a sheet.", error);
    return BLANK;
  }
}
