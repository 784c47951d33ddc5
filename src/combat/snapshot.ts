import { deadStatus, numberAt, statusesOf, tokenFrom, tokenUuidOf } from "../compat/documents";
import { levelOf } from "../compat/versions/movement";
import { DOOR_CHOICES } from "../compat/settings";
import { groupBy } from "../rules/group-by";
import type { Fight } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { NO_MEMORY } from "../rules/tact/remembering";
import { NOWHERE, type Position } from "../rules/tact/steps";
import type { ActorState, WorldSnapshot } from "../rules/tact/snapshot";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { newcomersTo, otherRowsOf, combatantRefOf } from "./newcomers";
import { assignedTo, ownersOf } from "./seats";
import { secondRuleSet } from "./second-rule-set";
import { luckOrderOf, ordersOf, partnerOf } from "../storage/actor";
import { fightOf } from "../storage/fight";
import { memories } from "../storage/seating";
import { isFearless, roleOf } from "../storage/foes";
import { isCopyRow } from "../storage/token";

/** From the stored data, since a token in mid-move shows where its animation has got to. */
export function positionOf(token: TokenDocument.Implementation): Position {
  const { x, y, elevation } = token._source;
  return { scene: token.parent?.id ?? "none", x, y, elevation, ...levelOf(token) };
}

export function actorStateFrom(
  actor: Actor.Implementation,
  token: TokenDocument.Implementation | undefined,
): ActorState {
  const adapter = system();
  const statuses = statusesOf(actor);
  const [hp, maxHp] = [
    shownHp(actor, adapter.fields.hp),
    adapter.hpCap?.(actor) ?? numberAt(actor, adapter.fields.maxHp),
  ];
  // 0 out of 0 is a sheet that nobody filled in, not a corpse.
  const blank = hp === 0 && maxHp === 0;
  return {
    actor: actor.uuid,
    hp: blank ? null : hp,
    blank,
    maxHp,
    score: adapter.score(actor),
    level: adapter.level(actor),
    dead: statuses.has(deadStatus()),
    helpless: adapter.incapacitating.some((status) => statuses.has(status)),
    hidden: token?.hidden ?? false,
    owners: ownersOf(actor),
    orders: ordersOf(actor),
    luck: adapter.luck?.of(actor),
    luckOrder: luckOrderOf(actor),
    position: token ? positionOf(token) : NOWHERE,
  };
}

/** The world as the rules see it. `combat` is null once it has been deleted. */
export function readSnapshot(combat: Combat.Implementation | null, fight?: Fight): WorldSnapshot {
  const remembered = memories();
  const givesTurn = (row: Combatant.Implementation) => !isCopyRow(row) || fight?.slots.some(({ id }) => id === row.id);
  const rows = groupBy(combat?.combatants.contents.filter(givesTurn) ?? [], tokenUuidOf);
  const newcomers = combat ? newcomersTo(combat, fight, remembered) : [];
  // Undo may bring back someone who was removed, and a deleted token may be restored.
  const removed = fight?.history.flatMap(({ before }) => before.characters) ?? [];
  const departed = fight?.departed?.map(({ character }) => character) ?? [];
  const actorStates = new Map<string, ActorState>();
  for (const id of new Set(
    [...(fight?.characters ?? []), ...newcomers, ...removed, ...departed].map((each) => each.id),
  )) {
    const token = tokenFrom(id);
    if (!token?.actor) continue;
    const { actor, name } = token;
    const { seat, rank, door, loan } = remembered.get(actor.uuid) ?? NO_MEMORY;
    const seating = {
      name,
      assignedTo: assignedTo(actor),
      memory: { seat, rank, door, loan },
      ownership: actor.ownership,
    };
    actorStates.set(id, {
      ...actorStateFrom(actor, token),
      ...seating,
      role: roleOf(token),
      partner: partnerOf(actor),
      morale: { kind: token.actorId ?? id, will: system().will?.(actor) ?? null, fearless: isFearless(token) },
      rows: rows.get(id)?.map(combatantRefOf) ?? [],
    });
  }
  const snapshot: WorldSnapshot = {
    actorStates,
    newcomers,
    otherRows: combat ? otherRowsOf(combat, fight) : [],
    places: combat?.turns.flatMap(({ id, initiative }) => (id ? { id, initiative } : [])) ?? [],
    round: combat?.round ?? 0,
    turn: (combat?.started && combat.combatant?.id) || null,
    online: game.users.filter((user) => user.active).map(({ id }) => id),
    options: {
      door: DOOR_CHOICES.find((choice) => choice === game.settings.get("tact", "door")) ?? "everyone",
      autoRoll: game.settings.get("tact", "autoRoll"),
      tradePlaces: game.settings.get("tact", "tradePlaces"),
      nearestFirst: game.settings.get("tact", "nearestFirst"),
      morale: game.settings.get("tact", "morale"),
      luck: game.settings.get("tact", "luck"),
    },
    fleetingLuck: system().luck?.fleeting(),
  };
  return secondRuleSet()?.amend(snapshot, combat, fight) ?? snapshot;
}

export function viewOf(combat: Combat.Implementation): View | undefined {
  const fight = fightOf(combat);
  return fight && { fight, snapshot: readSnapshot(combat, fight) };
}
