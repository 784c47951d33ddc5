import { numberAt, portraitOf, tokenFrom } from "../../host/documents";
import type { Annals } from "../../rules/tact/annals";
import type { Upshot } from "../../rules/tact/ending";
import { chargeOf, type Entry } from "../../rules/tact/entries";
import { GM_SEAT } from "../../rules/tact/fight";
import { system } from "../../systems";
import { isSecret, nameOf } from "../lookup";
import { pausedEffectsOf } from "../reconcile/effects";
import type { Account } from "../storage/fight";
import { actorOf } from "./accounts";

/** Foes are listed only when something is to be done about them. */
function entryFor(upshot: Upshot, accounts: readonly Account[]): Entry[] {
  const { character, seat, standing, hp, notes, losesScore, bleeds } = upshot;
  const token = tokenFrom(character);
  const account = accounts.find((each) => each.character === character);
  const actor = account ? actorOf(account) : token?.actor;
  if (!actor || (seat === GM_SEAT && !losesScore && bleeds === null && notes.length === 0)) return [];
  const resumed = pausedEffectsOf(actor).map(({ name, uuid }) => ({ name, effect: uuid }));
  const conditions = standing === "dead" ? [] : [...resumed, ...notes.map((name) => ({ name, effect: null }))];
  return [
    {
      ...{ character, seat, standing, hp, actor: actor.uuid, name: (token ?? actor).name },
      img: token ? portraitOf(token) : (actor.img ?? ""),
      secret: !actor.hasPlayerOwner && isSecret(null, character),
      maxHp: numberAt(actor, system().fields.maxHp),
      conditions: conditions.map((condition) => ({ ...condition, waived: false })),
      loss: chargeOf(losesScore ? system().scoreLoss(actor, hp ?? 0) : []),
      bleeding: bleeds === null ? null : { rounds: bleeds, ended: null },
      rescue: null,
      fate: { kind: null, die: null, words: "" },
    },
  ];
}

/** An actor with two tokens in the fight has one body, which pays and bleeds once. */
export function entriesFor(upshots: readonly Upshot[], accounts: readonly Account[]): Entry[] {
  const entries = upshots.flatMap((upshot) => entryFor(upshot, accounts));
  return entries.map((entry) => {
    const once = <Item extends "loss" | "bleeding">(item: Item) =>
      entries.find((other) => other.actor === entry.actor && other[item]) === entry ? entry[item] : null;
    return { ...entry, loss: once("loss"), bleeding: once("bleeding") };
  });
}

export function namesIn(annals: Annals) {
  const characters = new Set(annals.flatMap(({ event }) => ("character" in event && event.character) || []));
  return [...characters].flatMap((character) => {
    const name = nameOf(character);
    return name === undefined ? [] : { character, name };
  });
}
