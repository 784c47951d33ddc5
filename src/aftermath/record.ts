import { deadStatus, numberAt, portraitOf, statusesOf, tokenFrom } from "../compat/documents";
import type { EventLog } from "../rules/tact/event-log";
import type { CharacterResult } from "../rules/tact/ending";
import { chargeOf, type Entry } from "../rules/tact/entries";
import { GM_SEAT } from "../rules/tact/fight";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { actorFrom, actorOf } from "../combat/actors";
import { isSecret, nameOf } from "../combat/lookup";
import { ownersOf } from "../combat/seats";
import { endings } from "../storage/endings";
import { lastingConditionsOf } from "./actors";

/** R31: whether they entered this fight bleeding, and the GM waived that during the fight. */
function wasWaived(actor: Actor.Implementation): boolean {
  const earlier = endings().aftermaths.flatMap(({ entries }) => entries);
  const last = earlier.findLast((entry) => entry.actor === actor.uuid);
  return last?.bleeding?.ended === "waived" && system().isBleeding?.(actor) === false;
}

/** A foe is listed only if it has something to settle. Anyone who was dead before the fight is left out (R31). */
function entryFor(result: CharacterResult): Entry[] {
  const { character, seat, standing, surrendered, hp, notes, losesScore, bleeds } = result;
  const [token, actor] = [tokenFrom(character), actorOf(result)];
  if (!actor || result.deadOnArrival || (seat === GM_SEAT && !losesScore && bleeds === null && notes.length === 0))
    return [];
  const stopped = bleeds === null || (standing !== "tapped" && wasWaived(actor));
  const lasting = lastingConditionsOf(actor).map(({ name, uuid }) => ({ name, effect: uuid }));
  const conditions = standing === "dead" ? [] : [...lasting, ...notes.map((name) => ({ name, effect: null }))];
  return [
    {
      ...{ character, seat, standing, surrendered, hp, actor: actor.uuid, name: (token ?? actor).name },
      img: token ? portraitOf(token) : (actor.img ?? ""),
      secret: ownersOf(actor).length === 0 && isSecret(null, character),
      markedDead: statusesOf(actor).has(deadStatus()),
      maxHp: numberAt(actor, system().fields.maxHp),
      conditions: conditions.map((condition) => ({ ...condition, waived: false })),
      loss: chargeOf(losesScore ? system().scoreLoss(actor, hp ?? 0) : []),
      bleeding: stopped ? null : { rounds: bleeds, ended: null },
      ...(result.failedRoll && { failedRoll: result.failedRoll }),
      ...(result.companion && { companion: true }),
      rescue: null,
      fate: { kind: null, die: null, words: "" },
    },
  ];
}

/** T15: the actor who rolled pays. If the token has since been given another actor, each gets its own entry. */
function perActor(result: CharacterResult): CharacterResult[] {
  const current = actorOf(result);
  const earlier = result.payers.flatMap((uuid) => (uuid === current?.uuid ? [] : (actorFrom(uuid) ?? [])));
  if (earlier.length === 0) return [result];
  const earlierResults = earlier.map((actor): CharacterResult => {
    const [character, hp] = [actor.uuid, shownHp(actor, system().fields.hp)];
    return {
      ...result,
      character,
      actor: character,
      hp,
      standing: "passive",
      surrendered: false,
      notes: [],
      bleeds: null,
      failedRoll: undefined,
    };
  });
  return [{ ...result, losesScore: earlier.length < result.payers.length }, ...earlierResults];
}

/** An actor with two tokens in the fight is charged once and bleeds once. */
export function entriesFor(results: readonly CharacterResult[]): Entry[] {
  const entries = results.flatMap(perActor).flatMap(entryFor);
  return entries.map((entry) => {
    const once = <Item extends "loss" | "bleeding">(item: Item) =>
      entries.find((other) => other.actor === entry.actor && other[item]) === entry ? entry[item] : null;
    return { ...entry, loss: once("loss"), bleeding: once("bleeding") };
  });
}

export function namesIn(eventLog: EventLog) {
  const characters = new Set(eventLog.flatMap(({ event }) => ("character" in event && event.character) || []));
  return [...characters].flatMap((character) => {
    const name = nameOf(character);
    return name === undefined ? [] : { character, name };
  });
}
