import * as v from "valibot";
import { DONE, refusal, type Reply, type Request } from "../../socket/messages";
import { fightOf } from "../../storage/fight";
import { Finite, LIMITS } from "../../rules/tact/limits";
import { type By, changeBetween, type Command, CommandSchema, outsideAFight, readData } from "../../rules/tactics";
import { textOf } from "../../tactics/i18n";
import { cardsFor } from "../../chat/tactics/compose";
import { postCards } from "../../chat/tactics/post";
import { characterOf, isTemplate } from "../../tactics/characters";
import { stateWith, whereIs } from "../../tactics/state";
import { mustReadSaved, remembered, save } from "../../storage/tactics/encounter";
import { decide } from "./decide";
import { handBackTurn, moveTracker } from "./order";
import { syncCombat, applyPending } from "./settle";
import { applySteps, stepsBetween } from "./steps";
import { latestOfTact, commandsForTact } from "./tact";

/** `to` is where a token was dropped, for a Hustle made by dragging it. */
const Sent = v.strictObject({ command: CommandSchema, to: v.optional(v.object({ x: Finite, y: Finite })) });
type Sent = v.InferOutput<typeof Sent>;

type Kinds = readonly Command["type"][];

const BETWEEN_FIGHTS: Kinds = ["refill", "interact", "harm", "restore", "stock"];

/** What Undo takes back. Turns have Previous Turn. */
const ACTIONS: Kinds = [
  ...BETWEEN_FIGHTS,
  ...(["hustle", "place", "usePower", "revive", "applyRoll", "dismissRoll", "addStatus", "removeStatus"] as const),
];

/** With no encounter to save it in, a decision is carried out at once. */
async function betweenFights({ command }: Sent, by: By, key: string): Promise<Reply> {
  if (!("character" in command) || !BETWEEN_FIGHTS.includes(command.type)) return refusal("notInFight");
  if (isTemplate(command.character) && command.type !== "restore") return { ok: false, reason: "template" };
  const before = outsideAFight([characterOf(null, command.character)]);
  const played = await decide(before, command, by);
  if (!played.ok) return refusal(played.reason);
  await applySteps(stepsBetween(before, played.state, played.events));
  await postCards(await cardsFor({ combat: null, key, before, ...played }));
  return { ok: true, warnings: played.warnings };
}

async function inEncounter(combat: Combat.Stored, { command, to }: Sent, by: By, key: string): Promise<Reply> {
  await syncCombat(combat);
  const saved = mustReadSaved(combat);
  if (saved.handled.includes(key)) return DONE;
  // Only Foundry's own Begin Combat starts the fight.
  if (command.type === "nextRound" && !combat.started) return refusal("notBegun");
  const before = stateWith(combat, saved.encounter);
  const played = await decide(before, command, by);
  if (!played.ok) return refusal(played.reason);

  const { state, events } = played;
  const steps = stepsBetween(before, state, events, to);
  const escalates = (command.type === "configure" ? command.escalates : undefined) ?? saved.encounter.escalates;
  const roller = "roll" in command ? before.encounter.rolls.find(({ id }) => id === command.roll) : undefined;
  const action = {
    type: command.type,
    character: "character" in command ? command.character : (roller?.character ?? null),
    change: changeBetween(before.encounter, state.encounter),
    steps,
    tact: { caused: 0, latest: latestOfTact(combat) },
  };
  const undoable = ACTIONS.includes(command.type);
  const history = [...saved.history, ...(undoable ? [action] : [])].slice(-LIMITS.undoDepth);
  const forTact = undoable && fightOf(combat) ? commandsForTact(before, state, events) : [];
  await save(combat, {
    encounter: { ...state.encounter, escalates },
    pending: { steps, cards: await cardsFor({ combat, key, before, ...played }), forTact },
    news: events,
    handled: remembered(saved, key),
    history,
    ...(command.type === "setZones" && { listedZones: state.encounter.zones }),
    actionsTaken: saved.actionsTaken + (undoable ? 1 : 0),
  });
  await applyPending(combat);
  await moveTracker(combat, events);
  await handBackTurn(combat, saved.encounter);
  await syncCombat(combat);
  return { ok: true, warnings: played.warnings };
}

export const NO_ENCOUNTER = "none";

export async function handleRequest(request: Request, by: By): Promise<Reply> {
  const sent = readData(Sent, request.command);
  if (!sent.ok) {
    const field = sent.field?.replace(/^command\./, "") ?? "";
    return refusal("malformedCommand", textOf({ ...sent.message, data: { ...sent.message.data, field } }));
  }
  const { command } = sent.value;
  const isUnplaced = request.combat === NO_ENCOUNTER && "character" in command;
  const combat = isUnplaced ? whereIs(command.character).combat : game.combats.get(request.combat);
  if (combat) return inEncounter(combat, sent.value, by, request.id);
  return isUnplaced ? betweenFights(sent.value, by, request.id) : refusal("notInFight");
}
