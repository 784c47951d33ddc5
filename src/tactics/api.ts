import * as v from "valibot";
import { uuidOf } from "../api/queries";
import type { Result } from "../api/result";
import { type Command, overview, samples, standingOf } from "../rules/tactics";
import { actorOf, isSecret } from "./characters";
import { exportWorld } from "./export";
import { importFile } from "./import";
import { addCharacters } from "./library";
import { send } from "./send";
import { situationOf, stateOf, whereIs } from "./state";
import { openSheet } from "./ui/sheet";
import { translate } from "./i18n";

/** A TokenDocument, an Actor, or the UUID of either. */
type Named = string | { uuid: string };

/** An unlinked token's actor maps to that token. Anything that is not a character gives an empty id. */
function idOf(named: unknown): string {
  const uuid = uuidOf(named);
  return typeof uuid === "string" ? uuid.replace(/\.Actor\.\w+$/, "") : "";
}

const AboutSomeone = v.object({ character: v.string() });

/** What `await game.modules.get("tact").api.tactics.load()` gives. Every call acts as the user who makes it. */
export const api = {
  /** Plays one command, in the encounter that its character is in, or else the one in the tracker. */
  async play(command: Command): Promise<Result> {
    const place = v.is(AboutSomeone, command) ? whereIs(command.character) : undefined;
    const combat = place ? place.combat : game.combat;
    const reply = await send(combat?.id ?? null, { ...command, ...(place && { character: place.id }) });
    return reply.ok ? { ok: true } : { ok: false, reason: reply.reason };
  },

  encounter(combat: Combat.Implementation | null = game.combat) {
    const state = combat && stateOf(combat);
    if (!state) return null;
    const { round, escalation, sideUp, budget } = overview(state);
    return { round, escalation, sideUp, rounds: { ...state.encounter.rounds }, budget: game.user.isGM ? budget : null };
  },

  standing(character: Named) {
    const { combat, id, state } = situationOf(idOf(character));
    if (!combat && !actorOf(id)) return null;
    return game.user.isGM || !isSecret(combat, id) ? structuredClone(standingOf(state, id)) : null;
  },

  openSheet: (character: Named) => openSheet(idOf(character)),
  addSamples: () => addCharacters(samples(translate).characters),
  importText: (contents: unknown) => importFile(contents),
  exportText: exportWorld,
};
