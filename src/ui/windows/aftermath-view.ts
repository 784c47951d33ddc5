import { actorOf } from "../../foundry/aftermath/accounts";
import { effectOf } from "../../foundry/aftermath/actors";
import { bleedingFact, chargeFact, titleOf } from "../../foundry/aftermath/facts";
import { patientOf } from "../../foundry/aftermath/patients";
import type { Aftermath } from "../../foundry/storage/endings";
import { numberAt } from "../../host/documents";
import { say } from "../../host/words";
import { bleedingOf, canBeTended, type Ruling } from "../../rules/tact/aftermath";
import { type Entry, hasAnythingToSettle, isOwedAFate } from "../../rules/tact/entries";
import { FATE_DIE, FATES } from "../../rules/tact/fates";
import { LIMITS } from "../../rules/tact/limits";
import { system } from "../../systems";
import { keyOf } from "./live-window";

/** One line of a character's page, with what can still be done about it. */
interface Item {
  kind: string;
  icon: string;
  text: string;
  detail?: string;
  open: boolean;
  buttons: { name: string; label: string; command: string }[];
}

const buttonFor = (name: "tend" | "waive", ruling: Ruling) => ({
  name,
  label: say(`aftermath.${name}`),
  command: JSON.stringify(ruling),
});

function bleedingItem(entry: Entry): Item[] {
  const { character } = entry;
  const patient = patientOf(entry);
  const state = bleedingOf(entry, patient);
  const text = bleedingFact(entry);
  if (!text) return [];
  const open = state === "bleeding";
  const costs = open && patient?.rescueCost.length;
  const buttons = [
    ...(canBeTended(state) ? [buttonFor("tend", { type: "tend", character })] : []),
    ...(open ? [buttonFor("waive", { type: "waive", character, item: "bleeding" })] : []),
  ];
  const detail = costs ? say("aftermath.rescue.ahead", { scoreName: system().scoreName() }) : "";
  return [{ kind: "bleeding", icon: "fa-droplet", text, detail, open, buttons }];
}

function chargeItem(entry: Entry, item: "loss" | "rescue"): Item[] {
  const charge = entry[item];
  if (!charge) return [];
  const buttons = charge.waived ? [] : [buttonFor("waive", { type: "waive", character: entry.character, item })];
  const icon = item === "loss" ? "fa-door-open" : "fa-bandage";
  return [{ kind: item, icon, ...chargeFact(item, charge), open: !charge.waived, buttons }];
}

function conditionItems(entry: Entry): Item[] {
  const actor = actorOf(entry);
  return entry.conditions.map(({ name, effect, waived }, index) => {
    const over = effect !== null && !(actor && effectOf(actor, effect)?.active);
    const open = !waived && !over;
    return {
      kind: `condition-${index}`,
      icon: effect === null ? "fa-note-sticky" : "fa-circle-play",
      text: effect === null ? say("aftermath.note", { note: name }) : say("aftermath.resumed", { conditions: name }),
      detail: open ? "" : say(waived ? "aftermath.waived" : "aftermath.over"),
      open,
      buttons: open ? [buttonFor("waive", { type: "waiveCondition", character: entry.character, index })] : [],
    };
  });
}

function fateOf({ character, fate: { kind, die, words } }: Entry) {
  return {
    words,
    longest: LIMITS.noteLength,
    text: kind && say(`fate.${kind}.text`),
    rolled: die !== null && say("aftermath.rolled", { die, faces: FATE_DIE }),
    roll: JSON.stringify({ type: "rollFate", character } satisfies Ruling),
    choices: FATES.map((fate) => ({ fate, label: say(`fate.${fate}.name`), chosen: fate === kind })),
  };
}

function rowOf(entry: Entry) {
  const { character, name, img } = entry;
  const [actor, patient] = [actorOf(entry), patientOf(entry)];
  const hp = patient?.hp?.value ?? entry.hp;
  const max = (actor && numberAt(actor, system().fields.maxHp)) ?? entry.maxHp;
  const standing = patient?.dead ? "dead" : entry.standing;
  const stable = standing !== "dead" && hp === 0 && !entry.bleeding;
  return {
    ...{ character, name, img, standing, key: keyOf(character) },
    facts: [
      hp !== null && say("hp", { hp, max: max ?? hp }),
      standing !== "active" && standing !== "passive" && say(`standing.${standing}`),
      stable && say("aftermath.isStable"),
    ].filter(Boolean),
    items: [
      ...bleedingItem(entry),
      ...chargeItem(entry, "loss"),
      ...chargeItem(entry, "rescue"),
      ...conditionItems(entry),
    ],
    fate: entry.standing === "tapped" && fateOf(entry),
  };
}

export function aftermathView(aftermath: Aftermath, recent: readonly Aftermath[]) {
  const { id, entries, rounds, chronicle } = aftermath;
  const bleeding = entries.filter((entry) => canBeTended(bleedingOf(entry, patientOf(entry)))).length;
  const fates = entries.filter(isOwedAFate).length;
  return {
    rounds,
    fights: recent.map((each) => ({ id: each.id, title: titleOf(each), chosen: each.id === id })).reverse(),
    rows: entries.filter(hasAnythingToSettle).map(rowOf),
    others: entries.filter((entry) => !hasAnythingToSettle(entry)).map(rowOf),
    tally: bleeding + fates > 0 ? say("aftermath.tally", { bleeding, fates }) : say("aftermath.settled"),
    nobodyBleeds: bleeding === 0,
    settled: bleeding + fates === 0,
    chronicled: chronicle !== null && game.journal.has(chronicle),
  };
}
