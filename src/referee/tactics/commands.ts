import * as v from "valibot";
import { cardsFor } from "../../chat/tactics/compose";
import { findCard, postCards } from "../../chat/tactics/post";
import { consequencesOf } from "../../rules/combined/consequences";
import { Finite, LIMITS } from "../../rules/tact/limits";
import { changeBetween, type Command, CommandSchema, outsideAFight } from "../../rules/tactics";
import { DONE, refusal, type Reply } from "../../socket/messages";
import { mustReadSaved } from "../../storage/tactics/encounter";
import { actorOf, characterOf, isTemplate } from "../../tactics/characters";
import { NO_ENCOUNTER } from "../../tactics/send";
import { stateWith, whereIs } from "../../tactics/state";
import type { Draft } from "../draft";
import { type Commands, type Order, syncIfBehind } from "../run-command";
import { decideInTact, rollAndPlay } from "./decide";
import { withParticipants } from "./names";
import { handBackTurn, moveTracker } from "./order";
import { afterSteps, applySteps, stepsBetween } from "./steps";
import { syncEncounter } from "./sync";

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

/** These depend on neither the turn nor the seating, so several can be saved together. */
const ADJUSTMENTS: Kinds = ["harm", "restore", "stock", "addStatus", "removeStatus"];

/** With no encounter to save it in, a decision is applied at once. */
async function betweenFights({ command: { command }, by, id: key }: Order<Sent>): Promise<Reply> {
  if (!("character" in command) || !BETWEEN_FIGHTS.includes(command.type)) return refusal("notInFight");
  // With no encounter to list the requests that were played, a repeat is known by its card.
  if (findCard(key)) return DONE;
  if (whereIs(command.character).combat) return refusal("notInFight");
  if (isTemplate(command.character) && command.type !== "restore") return { ok: false, reason: "template" };
  const before = outsideAFight([characterOf(null, command.character)]);
  const played = await rollAndPlay(before, command, by);
  if (!played.ok) return refusal(played.reason);
  await applySteps(stepsBetween(before, played.state, played.events));
  await postCards(await cardsFor({ combat: null, key, before, ...played }));
  return { ok: true, warnings: played.warnings };
}

async function decide(draft: Draft, { command: sent, by, id: key }: Order<Sent>): Promise<Reply> {
  const { combat, sequence } = draft;
  // Only Foundry's own Begin Combat starts the fight.
  if (sent.command.type === "nextRound" && !combat.started) return refusal("notBegun");
  const saved = draft.tactics ?? { ...mustReadSaved(combat), news: [] };
  const [command, to] = [withParticipants(sent.command, saved.encounter), sent.to];
  const stored = stateWith(combat, saved.encounter);
  const before = afterSteps(stored, saved.pending.steps);
  const played = await rollAndPlay(before, command, by);
  if (!played.ok) return refusal(played.reason);

  const { state, events } = played;
  const escalates = (command.type === "configure" ? command.escalates : undefined) ?? saved.encounter.escalates;
  const cards = [...saved.pending.cards, ...(await cardsFor({ combat, key, before, ...played }))];
  draft.tactics = {
    ...saved,
    encounter: { ...state.encounter, escalates },
    pending: { steps: stepsBetween(stored, state, events, to), cards, forTact: [] },
    news: [...saved.news, ...events],
    ...(command.type === "setZones" && { listedZones: state.encounter.zones }),
  };
  if (ACTIONS.includes(command.type)) {
    const roller = "roll" in command ? before.encounter.rolls.find(({ id }) => id === command.roll) : undefined;
    const character = "character" in command ? command.character : (roller?.character ?? null);
    const [change, steps] = [changeBetween(before.encounter, state.encounter), stepsBetween(before, state, events, to)];
    const action = { sequence, type: command.type, character, change, steps };
    draft.tactics.history = [...saved.history, action].slice(-LIMITS.undoDepth);
    await decideInTact(draft, { state, steps }, (view, dice) =>
      consequencesOf(view, { before, after: state, events }, dice),
    );
  }
  draft.afterwards = async () => {
    await moveTracker(combat, events);
    await handBackTurn(combat, saved.encounter);
  };
  return { ok: true, warnings: played.warnings };
}

function canFollow({ combat, tact }: Draft, { command }: Sent, first: Sent): boolean {
  if (!("character" in command) || ![command, first.command].every(({ type }) => ADJUSTMENTS.includes(type)))
    return false;
  // Linked tokens share a sheet, and so does a point of Health that TACT has yet to write.
  const actor = actorOf(command.character);
  const [own, other] = mustReadSaved(combat).encounter.participants.filter(({ id }) => actorOf(id) === actor);
  return own?.id === command.character && !other && !tact?.decision?.steps.some(({ kind }) => kind === "hp");
}

export const tacticsCommands: Commands<Sent> = {
  schema: Sent,
  findCombat: (id, { command }) =>
    id === NO_ENCOUNTER && "character" in command
      ? (whereIs(command.character).combat ?? undefined)
      : game.combats.get(id),
  async prepare(combat, [first]) {
    if (!combat) return betweenFights(first);
    await syncIfBehind(combat);
    await syncEncounter(combat);
    return undefined;
  },
  canFollow,
  decide,
};
