import { bleedingFact, chargeFact, hasEnded, hpFact, luckFact, titleOf } from "../../aftermath/facts";
import { actorStatusOf } from "../../aftermath/actor-status";
import { unsettledIn } from "../../aftermath/retention";
import type { Aftermath } from "../../storage/endings";
import { localize } from "../../compat/i18n";
import type { Ruling } from "../../rules/tact/aftermath";
import type { Entry } from "../../rules/tact/entries";
import { FATE_DIE, FATES } from "../../rules/tact/fates";
import { LIMITS } from "../../rules/tact/limits";
import {
  bleedingOf,
  canBeTended,
  hasAFate,
  isDead,
  isOwedAFate,
  isStable,
  isUnscathed,
} from "../../rules/tact/actor-status";
import { system } from "../../systems";
import { keyOf } from "./live-window";

/** One line of a character's entry, with its buttons. */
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
  label: localize(`aftermath.${name}`),
  command: JSON.stringify(ruling),
});

function bleedingItem(entry: Entry): Item[] {
  const { character } = entry;
  const actorStatus = actorStatusOf(entry);
  const state = bleedingOf(entry, actorStatus);
  const text = bleedingFact(entry);
  if (!text) return [];
  const open = state === "bleeding";
  const costs = open && actorStatus?.rescueCost?.length;
  const buttons = [
    ...(canBeTended(state) ? [buttonFor("tend", { type: "tend", character })] : []),
    ...(open ? [buttonFor("waive", { type: "waive", character, item: "bleeding" })] : []),
  ];
  const detail = costs ? localize("aftermath.rescue.ahead", { scoreName: system().scoreName() }) : "";
  return [{ kind: "bleeding", icon: "fa-droplet", text, detail, open, buttons }];
}

function chargeItem(entry: Entry, item: "loss" | "rescue"): Item[] {
  const charge = entry[item];
  if (!charge?.changes.length) return [];
  const buttons = charge.waived ? [] : [buttonFor("waive", { type: "waive", character: entry.character, item })];
  const icon = item === "loss" ? "fa-door-open" : "fa-bandage";
  return [{ kind: item, icon, ...chargeFact(item, charge), open: !charge.waived, buttons }];
}

function conditionItems(entry: Entry): Item[] {
  return entry.conditions.map((condition, index) => {
    const { name, effect, waived } = condition;
    const open = !waived && !hasEnded(entry, condition);
    return {
      kind: `condition-${index}`,
      icon: effect === null ? "fa-note-sticky" : "fa-triangle-exclamation",
      text: effect === null ? localize("aftermath.note", { note: name }) : name,
      detail: open ? "" : localize(waived ? "aftermath.waived" : "aftermath.over"),
      open,
      buttons: open ? [buttonFor("waive", { type: "waiveCondition", character: entry.character, index })] : [],
    };
  });
}

function fateOf({ character, fate: { kind, die, words } }: Entry) {
  return {
    words,
    longest: LIMITS.noteLength,
    text: kind && localize(`fate.${kind}.text`),
    rolled: die !== null && localize("aftermath.rolled", { die, faces: FATE_DIE }),
    roll: JSON.stringify({ type: "rollFate", character } satisfies Ruling),
    choices: FATES.map((fate) => ({ fate, label: localize(`fate.${fate}.name`), chosen: fate === kind })),
  };
}

/** The lines that have no buttons. */
function stateItems(entry: Entry): Item[] {
  const actorStatus = actorStatusOf(entry);
  const item = (kind: string, icon: string, text: string) => [{ kind, icon, text, open: true, buttons: [] }];
  const asked = luckFact(entry);
  if (asked) return item("luck", "fa-clover", asked);
  if (bleedingOf(entry, actorStatus) === "bleeding" || isDead(entry, actorStatus)) return [];
  const revived = entry.standing === "dead" && !entry.bleeding;
  return [
    ...(revived ? item("revived", "fa-heart-pulse", localize("aftermath.revived")) : []),
    ...(isStable(entry, actorStatus) ? item("stable", "fa-bed", localize("aftermath.stable")) : []),
  ];
}

function rowOf(entry: Entry) {
  const { character, name, img, surrendered } = entry;
  const actorStatus = actorStatusOf(entry);
  const dead = isDead(entry, actorStatus);
  // Only dead and tapped out still matter after the fight.
  const standing = dead ? "dead" : entry.standing === "tapped" ? "tapped" : "passive";
  const label =
    standing === "tapped" && surrendered ? localize("aftermath.hasSurrendered") : localize(`standing.${standing}`);
  return {
    ...{ character, name, img, standing, key: keyOf(character) },
    facts: [hpFact(entry), standing !== "passive" && label].filter(Boolean),
    items: [
      ...bleedingItem(entry),
      ...stateItems(entry),
      ...chargeItem(entry, "loss"),
      ...chargeItem(entry, "rescue"),
      ...(dead ? [] : conditionItems(entry)),
    ],
    fate: hasAFate(entry, actorStatus) && fateOf(entry),
    unscathed: isUnscathed(entry, actorStatus),
  };
}

function choiceOf(aftermath: Aftermath, chosen: boolean) {
  const fight = titleOf(aftermath);
  const title = !chosen && unsettledIn(aftermath).length > 0 ? localize("aftermath.unsettled", { fight }) : fight;
  return { id: aftermath.id, title, chosen };
}

export function aftermathView(aftermath: Aftermath, recent: readonly Aftermath[]) {
  const { id, entries, rounds, chronicle } = aftermath;
  const bleeding = entries.filter((entry) => canBeTended(bleedingOf(entry, actorStatusOf(entry)))).length;
  const fates = entries.filter((entry) => isOwedAFate(entry, actorStatusOf(entry))).length;
  const all = entries.map(rowOf);
  const dead = all.filter(({ standing, items }) => standing === "dead" && items.length === 0);
  const groups = [
    { name: "dead", title: localize("aftermath.dead"), members: dead },
    { name: "rest", title: localize("aftermath.rest"), members: all.filter(({ unscathed }) => unscathed) },
  ];
  const waiting = recent.some((each) => each.id !== id && unsettledIn(each).length > 0);
  return {
    rounds,
    fights: recent.map((each) => choiceOf(each, each.id === id)).reverse(),
    rows: all.filter((row) => !row.unscathed && !dead.includes(row)),
    groups: groups.filter(({ members }) => members.length > 0),
    tally: [
      bleeding + fates > 0 ? localize("aftermath.tally", { bleeding, fates }) : localize("aftermath.settled"),
      ...(waiting ? [localize("aftermath.othersUnsettled")] : []),
    ].join(" "),
    nobodyBleeds: bleeding === 0,
    settled: bleeding + fates === 0,
    chronicled: chronicle !== null && game.journal.has(chronicle),
  };
}
