import { secondRuleSet } from "../combat/second-rule-set";
import { fightOf } from "../storage/fight";
import { tokenFrom } from "../compat/documents";
import { type Fight, GM_SEAT, UNASSIGNED } from "../rules/tact/fight";
import { leaderOf } from "../rules/tact/standing";
import type { Step } from "../rules/tact/steps";
import type { ActorState, WorldSnapshot } from "../rules/tact/snapshot";
import { groupSize, outsideAFight, type Sheet, standingOf, tallyOf } from "../rules/tactics";
import { isOn } from "./switch";
import { activeSheetOf, actorOf } from "./characters";
import { lastAction } from "../referee/tactics/tact";
import { nameAction } from "../referee/tactics/undo";
import { typeOf } from "./roster";
import { send } from "./send";
import { keepsOrder, situationOf } from "./state";
import { savedOf } from "../storage/tactics/encounter";
import { saveTally } from "../storage/tactics/sheet";

type Vitals = NonNullable<NonNullable<ReturnType<typeof standingOf>>["vitals"]>;

/** Ours: a Defeated enemy is dead to TACT. A Defeated PC is incapacitated, unless they are given a score for the Door. */
function applySheet(actorState: ActorState, { doorScore, level }: Sheet, { health }: Vitals, isFoe: boolean): void {
  const isFallen = health.value === 0 && !isFoe && doorScore === null;
  Object.assign(actorState, { hp: isFallen ? null : health.value, maxHp: health.max, score: doorScore, level });
  actorState.helpless ||= isFallen;
}

/** From the table alone, since TACT also reads it when the encounter has just been deleted. */
function amend(snapshot: WorldSnapshot, combat: Combat.Implementation | null, fight: Fight | undefined): void {
  if (!isOn()) return;
  // A system with one type of actor would have TACT take every enemy for somebody's character.
  for (const newcomer of snapshot.newcomers) {
    const isHostile = tokenFrom(newcomer.id)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
    if (newcomer.seat === UNASSIGNED && isHostile && typeOf(newcomer.id)) newcomer.seat = GM_SEAT;
  }
  const seats = new Map([...(fight?.characters ?? []), ...snapshot.newcomers].map(({ id, seat }) => [id, seat]));
  const state = outsideAFight(
    [...snapshot.actorStates.keys()].map((id) => ({ id, owners: [], sheet: activeSheetOf(id) })),
  );
  for (const place of state.encounter.participants) place.side = seats.get(place.id) === GM_SEAT ? "enemies" : "pcs";
  const places = (combat && savedOf(combat)?.encounter.participants) ?? [];

  snapshot.freeOrder = combat !== null && keepsOrder(combat);
  for (const { id, sheet } of state.characters) {
    const [actorState, type, vitals] = [
      snapshot.actorStates.get(id),
      typeOf(id),
      sheet && standingOf(state, id)?.vitals,
    ];
    if (!actorState) continue;
    if (type) actorState.group = { kind: type, size: groupSize(type) };
    if (sheet && vitals) applySheet(actorState, sheet, vitals, seats.get(id) === GM_SEAT);
    actorState.hasActed = places.some((place) => place.id === id && place.actions > 0);
  }
}

/** TACT's change of HP, such as the point that a 1 at the Door gives, goes to the Tactics sheet. */
function changeHealth({ character, from, to }: Step & { kind: "hp" }): Promise<void> | undefined {
  const [actor, sheet] = [actorOf(character), activeSheetOf(character)];
  if (!actor || !sheet) return undefined;
  const { id, state } = situationOf(character);
  const health = standingOf(state, id)?.vitals?.health;
  if (health?.value !== from) return Promise.resolve();
  return saveTally(actor, { ...tallyOf(sheet), health: Math.max(0, health.max - to) });
}

/** The request waits its turn behind the job that asks for it. A group's turn goes on without one who has left it. */
function endTurn(combat: Combat.Implementation, slot: string): Promise<void> {
  const slots = fightOf(combat)?.slots ?? [];
  const [own] = slots.filter(({ id }) => id === slot).map(leaderOf);
  const encounter = savedOf(combat)?.encounter;
  const began = encounter?.turns.findLast((turn) => turn.slot === own)?.characters ?? [];
  const goesOn = slots.some((each) => each.id !== slot && began.some((id) => id === each.occupant));
  if (!goesOn) void send(combat.id, { type: "endTurn", step: encounter?.step });
  return Promise.resolve();
}

export function joinTact(): void {
  secondRuleSet.amend = amend;
  secondRuleSet.move = (combat, move) => {
    if (!combat.started || !keepsOrder(combat)) return undefined;
    return send(combat.id, { type: move === "nextTurn" ? "endTurn" : move, step: savedOf(combat)?.encounter.step });
  };
  secondRuleSet.take = (step, combat) => {
    if (step.kind === "hp") return changeHealth(step);
    return step.kind === "endTurn" && combat && keepsOrder(combat) ? endTurn(combat, step.slot) : undefined;
  };
  secondRuleSet.lastAction = (combat) => {
    const action = lastAction(combat);
    return action && nameAction(action);
  };
}
