import { findActor } from "../combat/lookup";
import { claimsOn } from "../combat/claims";
import { actorStateFrom } from "../combat/snapshot";
import { numberAt, storedNumber } from "../compat/documents";
import type { MemberRecord } from "../rules/party/party";
import type { Sheet } from "../rules/party/world";
import type { Change } from "../rules/tact/entries";
import { partnerOf } from "../storage/actor";
import { system } from "../systems";
import { partySystem } from "../systems/party";
import { deathOf, type LatestEntry } from "./deaths";

function experienceOf(actor: Actor.Implementation): Sheet["experience"] {
  const { experience } = partySystem();
  const value = experience?.earns(actor) ? storedNumber(actor, experience.path) : null;
  if (!experience || value === null) return null;
  const next = numberAt(actor, experience.next);
  return { path: experience.path, value, next: next !== null && next > 0 ? next : null };
}

const coinsOf = (actor: Actor.Implementation) =>
  partySystem().coins.flatMap((path) => {
    const by = storedNumber(actor, path) ?? 0;
    return by > 0 ? { path, by } : [];
  });

function suggestionFor(actor: Actor.Implementation, fate: string): Change[] {
  if (fate === "robbed") return coinsOf(actor).map(({ path, by }) => ({ path, from: by, to: 0 }));
  return (partySystem().fates[fate] ?? []).flatMap(({ path, by }) => {
    const from = storedNumber(actor, path);
    return from === null ? [] : { path, from, to: Math.max(from + by, Math.min(from, 1)) };
  });
}

export function sheetOf(
  actor: Actor.Implementation,
  record: MemberRecord,
  latest: LatestEntry | undefined,
  inUse: boolean,
): Sheet {
  const adapter = system();
  const actorState = actorStateFrom(actor, actor.token ?? undefined);
  const { hp, maxHp, score, level, luck, luckOrder } = actorState;
  const death = deathOf(actor, actorState, latest?.aftermath.id === record.outlived ? undefined : latest, inUse);
  const bleeding = !death && adapter.isBleeding?.(actor) === true;
  const fates = [...(record.marks ?? []), latest?.entry.fate].flatMap((mark) => mark?.kind ?? []);
  return {
    ...{ hp, maxHp, score, level, luck, luckOrder, death, bleeding },
    isCompanion: partnerOf(actor) !== undefined,
    name: actor.token?.name ?? actor.name,
    img: actor.img ?? "",
    occupation: partySystem().occupation(actor),
    claims: claimsOn(actor.token ?? actor.prototypeToken, actor, record),
    ownership: actor.ownership,
    experience: experienceOf(actor),
    fighting: findActor(actor) !== undefined,
    rescueCost: bleeding && adapter.rescueCostsScore ? adapter.scoreLoss(actor, 1) : [],
    doorCost: record.wound ? adapter.scoreLoss(actor, hp ?? 0) : [],
    suggestions: Object.fromEntries(fates.map((fate) => [fate, suggestionFor(actor, fate)])),
    items: death ? actor.items.filter((item) => partySystem().isGear(item)).flatMap(({ id }) => id ?? []) : [],
    coins: death ? coinsOf(actor) : [],
  };
}
