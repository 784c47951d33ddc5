import { tokenFrom } from "./compat/documents";
import { GM_SEAT, type Standing } from "./rules/tact/fight";
import { rosterOf, standingOf } from "./rules/tact/standing";
import { inArea } from "./combat/area-damage";
import { isSpared } from "./combat/damage";
import { fights, findToken, isSecret } from "./combat/lookup";
import { refusal, type Reply } from "./socket/messages";
import { sendRequest } from "./socket/requests";
import { secondRuleSet } from "./combat/second-rule-set";
import { notifyResult } from "./socket/send";
import { readFight } from "./storage/fight";

/** A TokenDocument or its UUID. A Token on the canvas does too. */
type Named = string | { uuid: string } | { document: { uuid: string } };

export type Result = { ok: true } | { ok: false; reason: string };

/** Macros are untyped, so anything else is passed on for the referee to refuse by name. */
export function uuidOf(named: unknown): unknown {
  if (typeof named !== "object" || named === null) return named ?? undefined;
  if ("uuid" in named) return named.uuid;
  return "document" in named ? uuidOf(named.document) : false;
}

/** R6: to a player, a hidden foe is not in the fight. */
function find(named: unknown) {
  const uuid = uuidOf(named);
  const found = typeof uuid === "string" ? findToken(uuid) : undefined;
  return found && (game.user.isGM || !isSecret(found.combat, found.character.id)) ? found : undefined;
}

/** A copy of a token stands for its character. */
const idOf = (named: unknown) => find(named)?.character.id ?? uuidOf(named);

const resultOf = (reply: Reply): Result => (reply.ok ? { ok: true } : { ok: false, reason: reply.reason });

/** If some fight is unreadable, report that instead: it may be the one that was meant. */
function noSuchFight(otherwise: string): Result {
  const fault = game.combats.map(readFight).find((reading) => reading.state === "unreadable");
  return resultOf(notifyResult(fault ? refusal(fault.reason, fault.detail) : refusal(otherwise)));
}

async function about(character: unknown, type: string, more: object = {}): Promise<Result> {
  const found = find(character);
  if (!found) return noSuchFight(typeof uuidOf(character) === "string" ? "notInFight" : "notACharacter");
  const command = { ...more, type, character: found.character.id };
  return resultOf(notifyResult(await sendRequest("fight", found.combat.id, command), command));
}

/** The fight in the tracker, or else the only one. */
function currentFight() {
  const all = fights();
  return all.find(({ combat }) => combat === game.combat) ?? (all.length === 1 ? all[0] : undefined);
}

/** `game.modules.get("tact").api`. Every call acts as the user who makes it. */
export const api = {
  standing: (character: Named): Standing | null => find(character)?.standing ?? null,

  /** Everyone in this character's seat, in order. A player is shown no waiting foe. */
  roster(character: Named): { character: string; standing: Standing }[] {
    const found = find(character);
    if (!found) return [];
    const {
      fight,
      character: { seat },
    } = found;
    const visible = (id: string) =>
      find(id) && (game.user.isGM || seat !== GM_SEAT || find(id)?.standing !== "passive");
    return rosterOf(fight, seat)
      .filter(({ id }) => visible(id))
      .map((each) => ({ character: each.id, standing: standingOf(fight, each) }));
  },

  /** The UUID of a player's Active character. */
  activeCharacter(userId: string = game.user.id): string | null {
    const slots = fights().flatMap(({ fight }) => fight.slots.filter(({ seat }) => seat === userId));
    return slots.map(({ occupant }) => find(occupant)?.character.id).find(Boolean) ?? null;
  },

  owedRolls(character: Named): number {
    const { owedRolls = 0, failedRoll } = find(character)?.character ?? {};
    // R41: a roll that waits for an answer about Luck has been made.
    return owedRolls - (failedRoll ? 1 : 0);
  },

  switchOut: (character: Named, replacement: Named) =>
    about(character, "switchOut", { replacement: idOf(replacement) }),
  tapOut: (character: Named, replacement?: Named) => about(character, "tapOut", { replacement: idOf(replacement) }),
  withdraw: (character: Named) => about(character, "withdraw"),
  repick: (character: Named, replacement: Named) => about(character, "repick", { replacement: idOf(replacement) }),
  stand: (character: Named) => about(character, "stand"),
  rollDeathsDoor: (character: Named) => about(character, "roll"),
  offerSurrender: (character: Named) => about(character, "offerSurrender"),
  hit(character: Named, amount: number) {
    const id = find(character)?.character.id ?? "";
    const actor = tokenFrom(id)?.actor;
    const spared = actor ? isSpared(actor) : false;
    return inArea(id, () => about(character, "hit", { amount, spared }));
  },
  dismissRoll: (character: Named) => about(character, "dismissRoll"),
  clearThreat: (character: Named) => about(character, "clearThreat"),

  burnLuck: async (character: Named, halfling?: Named) =>
    resultOf(await (await import("./ui/answer-luck")).answerLuck("burnLuck", uuidOf(character), uuidOf(halfling))),
  acceptDeath: async (character: Named) =>
    resultOf(await (await import("./ui/answer-luck")).answerLuck("acceptDeath", uuidOf(character))),

  async setPartner(companion: Named, partner: Named | null): Promise<Result> {
    const [{ assignPartner }, character] = [await import("./ui/assign-partner"), uuidOf(companion)];
    return resultOf(
      notifyResult(await assignPartner(character, partner === null ? null : uuidOf(partner)), { character }),
    );
  },

  async flee(...foes: Named[]): Promise<Result> {
    const found = find(foes[0]);
    if (!found) return noSuchFight("notInFight");
    return resultOf(
      notifyResult(await sendRequest("fight", found.combat.id, { type: "flee", characters: foes.map(idOf) })),
    );
  },

  async setSurprise(side: "players" | "foes" | null): Promise<Result> {
    const id = game.combat?.id;
    return id
      ? resultOf(notifyResult(await sendRequest("fight", id, { type: "surprise", side })))
      : noSuchFight("noFight");
  },

  async setFoeRole(character: Named, role: "boss" | "held" | null, wave = 1): Promise<Result> {
    const { assignRole } = await import("./ui/assign-role");
    return resultOf(notifyResult(await assignRole([uuidOf(character)], role === null ? null : { kind: role, wave })));
  },

  async threaten(...characters: Named[]): Promise<Result> {
    const found = find(characters[0]);
    if (!found) return noSuchFight("notInFight");
    return resultOf(
      notifyResult(await sendRequest("fight", found.combat.id, { type: "threaten", targets: characters.map(idOf) })),
    );
  },

  forecast: async (table: unknown, options?: unknown) => (await import("./forecast/api")).forecast(table, options),

  async undo(): Promise<Result> {
    const viewed = game.combat && secondRuleSet()?.latestAction(game.combat) ? game.combat : undefined;
    const combat = viewed ?? currentFight()?.combat;
    return combat
      ? resultOf(notifyResult(await sendRequest("fight", combat.id, { type: "undo" })))
      : noSuchFight("noFight");
  },
};
