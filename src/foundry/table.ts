import {
  deadStatus,
  isPlaceholder,
  numberAt,
  statusesOf,
  storedNumber,
  tokenFrom,
  tokenUuidOf,
} from "../host/documents";
import { DOOR_CHOICES } from "../host/settings";
import type { Fight } from "../rules/tact/fight";
import type { View } from "../rules/tact/game";
import { rosterOrder, seatFor } from "../rules/tact/seating";
import { NOWHERE, type Position } from "../rules/tact/steps";
import type { Body, Newcomer, Table } from "../rules/tact/table";
import { system } from "../systems";
import { claimsOn, players } from "./seats";
import { secondRuleSet } from "./second-rule-set";
import { ordersOf } from "./storage/actor";
import { fightOf } from "./storage/fight";
import { memories } from "./storage/seating";

/** From the stored data, since a token in mid-move shows where its animation has got to. */
export function positionOf(token: TokenDocument.Implementation): Position {
  const { x, y, elevation } = token._source;
  return { scene: token.parent?.id ?? "none", x, y, elevation };
}

export function bodyFrom(actor: Actor.Implementation, token: TokenDocument.Implementation | undefined): Body {
  const adapter = system();
  const statuses = statusesOf(actor);
  const [hp, maxHp] = [storedNumber(actor, adapter.fields.hp), numberAt(actor, adapter.fields.maxHp)];
  return {
    actor: actor.uuid,
    // 0 out of 0 is a sheet that nobody filled in, not a corpse.
    hp: hp === 0 && maxHp === 0 ? null : hp,
    maxHp,
    score: adapter.score(actor),
    level: adapter.level(actor),
    dead: statuses.has(deadStatus()),
    helpless: adapter.incapacitating.some((status) => statuses.has(status)),
    hidden: token?.hidden ?? false,
    owners: players().flatMap((user) => (actor.testUserPermission(user, "OWNER") ? user.id : [])),
    orders: ordersOf(actor),
    position: token ? positionOf(token) : NOWHERE,
  };
}

/** Rows of the tracker that are characters, and not yet in the fight. */
function newcomersTo(combat: Combat.Implementation, fight: Fight | undefined): Newcomer[] {
  const known = new Set([...(fight?.characters ?? []), ...(fight?.slots ?? [])].map(({ id }) => id));
  const rows = combat.combatants.filter((row) => !known.has(row.id ?? "") && !known.has(tokenUuidOf(row) ?? ""));
  if (rows.length === 0) return [];

  const remembered = memories();
  const newcomers = rows.flatMap((row) => {
    const { id, token } = row;
    const actor = token?.actor;
    if (isPlaceholder(row) || !id || !token || !actor || known.has(token.uuid) || system().kind(actor) === "group")
      return [];
    known.add(token.uuid);
    const memory = remembered.get(actor.uuid);
    const claims = claimsOn(token, actor, memory);
    const seat = seatFor(claims);
    return {
      id: token.uuid,
      seat,
      place: { id, initiative: row.initiative },
      concealed: row.hidden && !token.hidden,
      door: memory?.door ?? null,
      ranking: { remembered: memory?.rank ?? null, assigned: claims.assignedTo.includes(seat), name: token.name },
    };
  });
  return newcomers.sort((a, b) => rosterOrder(a.ranking, b.ranking));
}

/** The world as the rules see it. `combat` is null once it has been deleted. */
export function readTable(combat: Combat.Implementation | null, fight?: Fight): Table {
  const newcomers = combat ? newcomersTo(combat, fight) : [];
  // Undo may bring back someone who was removed.
  const removed = fight?.history.flatMap(({ before }) => before.characters) ?? [];
  const bodies = new Map<string, Body>();
  for (const id of new Set([...(fight?.characters ?? []), ...newcomers, ...removed].map((each) => each.id))) {
    const token = tokenFrom(id);
    if (token?.actor) bodies.set(id, bodyFrom(token.actor, token));
  }
  const table: Table = {
    bodies,
    newcomers,
    places: combat?.turns.flatMap(({ id, initiative }) => (id ? { id, initiative } : [])) ?? [],
    round: combat?.round ?? 0,
    turn: (combat?.started && combat.combatant?.id) || null,
    online: game.users.filter((user) => user.active).map(({ id }) => id),
    options: {
      door: DOOR_CHOICES.find((choice) => choice === game.settings.get("tact", "door")) ?? "everyone",
      autoRoll: game.settings.get("tact", "autoRoll"),
      tradePlaces: game.settings.get("tact", "tradePlaces"),
    },
  };
  secondRuleSet.amend?.(table, combat, fight);
  return table;
}

export function viewOf(combat: Combat.Implementation): View | undefined {
  const fight = fightOf(combat);
  return fight && { fight, table: readTable(combat, fight) };
}
