import { inArea } from "../combat/area-damage";
import { isSpared } from "../combat/damage";
import { fights } from "../combat/lookup";
import { secondRuleSet } from "../combat/second-rule-set";
import { tokenFrom } from "../compat/documents";
import { refusal } from "../socket/messages";
import { sendRequest } from "../socket/requests";
import { notifyResult } from "../socket/send";
import { readFight } from "../storage/fight";
import { find, type Named, uuidOf } from "./queries";
import { type Result, resultOf } from "./result";

/** A copy of a token stands for its character. */
const idOf = (named: unknown) => find(named)?.character.id ?? uuidOf(named);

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

/** The calls that act on a fight. List each in `index.ts` too. */
export const commands = {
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
    resultOf(await (await import("../ui/answer-luck")).answerLuck("burnLuck", uuidOf(character), uuidOf(halfling))),
  acceptDeath: async (character: Named) =>
    resultOf(await (await import("../ui/answer-luck")).answerLuck("acceptDeath", uuidOf(character))),

  async setPartner(companion: Named, partner: Named | null): Promise<Result> {
    const [{ assignPartner }, character] = [await import("../ui/assign-partner"), uuidOf(companion)];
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
    const { assignRole } = await import("../ui/assign-role");
    return resultOf(notifyResult(await assignRole([uuidOf(character)], role === null ? null : { kind: role, wave })));
  },

  async threaten(...characters: Named[]): Promise<Result> {
    const found = find(characters[0]);
    if (!found) return noSuchFight("notInFight");
    return resultOf(
      notifyResult(await sendRequest("fight", found.combat.id, { type: "threaten", targets: characters.map(idOf) })),
    );
  },

  async undo(): Promise<Result> {
    const viewed = game.combat && secondRuleSet()?.latestAction(game.combat) ? game.combat : undefined;
    const combat = viewed ?? currentFight()?.combat;
    return combat
      ? resultOf(notifyResult(await sendRequest("fight", combat.id, { type: "undo" })))
      : noSuchFight("noFight");
  },
};
