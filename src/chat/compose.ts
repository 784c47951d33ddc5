import { portraitOf, tokenFrom } from "../compat/documents";
import { localize, type Slots } from "../compat/i18n";
import { survivalOdds } from "../rules/tact/door";
import { diceIn, type EventOf, type FightEvent } from "../rules/tact/events";
import { system } from "../systems";
import { actorFrom } from "../combat/actors";
import { audienceOf, findToken, nameOf } from "../combat/lookup";
import { luckText } from "./luck-lines";
import { moraleLines } from "./morale-lines";

export interface Line {
  icon: string;
  text: string;
  /** Buttons that each reader is shown for as long as they can use them. */
  offers?: { kind: string; character: string; amount?: number }[];
}

export interface Door {
  character: string;
  name: string;
  img: string;
  odds: string;
  result: "owed" | "dismissed" | EventOf<"rolled">["result"];
  die?: number;
  verdict?: string;
  roll?: string | undefined;
}

export interface Card {
  /** The users who may read it, or null for everyone. */
  whisper: string[] | null;
  door?: Door;
  lines: Line[];
}

const ICONS: Partial<Record<FightEvent["type"], string>> = {
  switchedOut: "fa-arrows-rotate",
  tappedOut: "fa-flag",
  steppedIn: "fa-right-to-bracket",
  died: "fa-skull",
  incapacitated: "fa-bed",
  reachedDoor: "fa-door-open",
  hitDropped: "fa-shield-halved",
  surrenderOffered: "fa-handshake",
  surrenderDeclined: "fa-handshake-slash",
  sideBeaten: "fa-flag-checkered",
  orderObeyed: "fa-scroll",
  foundDown: "fa-heart-crack",
  hadNoHp: "fa-triangle-exclamation",
  undone: "fa-rotate-left",
};

const WITH_BUTTON = new Set<FightEvent["type"]>(["hitDropped", "surrenderOffered", "foundDown"]);

function wordingOf(event: FightEvent): string {
  if (event.type === "orderObeyed") return `orderObeyed.${event.order}`;
  if (event.type === "tappedOut" && event.surrendered) return "surrendered";
  if (event.type === "hitDropped" && findToken(event.character)?.standing === "active") return "missedByArea";
  return event.type;
}

function linesFor(event: FightEvent): Line[] {
  if (event.type === "luckBurned") return [{ icon: "fa-clover", text: luckText(event) }];
  if (event.type === "moraleDue" || event.type === "moraleRolled") return moraleLines(event);
  const icon = ICONS[event.type];
  if (!icon) return [];
  if (event.type === "sideBeaten") return [{ icon, text: localize(`beaten.${event.side}`) }];
  if (!("character" in event)) return [];
  const name = nameOf(event.character) ?? "";
  if (event.type === "undone") {
    const text = localize("card.undone", { action: localize(`undo.${event.action}`, { name }) });
    const kept = event.leftAlone.map(({ what, character }) => ({
      icon: "fa-triangle-exclamation",
      text: localize(`card.leftAlone.${what}`, { name: nameOf(character) ?? "" }),
    }));
    // An undo may reopen a question or a roll whose own card is long gone from view.
    const { character } = event;
    const offers = character === null ? [] : ["reachedDoor", "rollOwed"].map((kind) => ({ kind, character }));
    return [{ icon, text, offers }, ...kept];
  }
  const amount: Slots = "amount" in event ? { amount: event.amount } : {};
  const text = localize(`card.${wordingOf(event)}`, { name, ...amount, ...("hp" in event && { hp: event.hp }) });
  const offers = WITH_BUTTON.has(event.type) || ("asked" in event && event.asked);
  return [{ icon, text, ...(offers && { offers: [{ kind: event.type, character: event.character, ...amount }] }) }];
}

export const oddsText = (score: number) =>
  localize("door.odds", { odds: survivalOdds(score), score, scoreName: system().scoreName() });

type RollEvent = EventOf<"rollOwed" | "rolled" | "rollDismissed">;

const isAboutRoll = (event: FightEvent): event is RollEvent =>
  event.type === "rollOwed" || event.type === "rolled" || event.type === "rollDismissed";

function doorFor(event: RollEvent, rolls: string[]): Door {
  const token = tokenFrom(event.character);
  const img = portraitOf(token) || (actorFrom(event.character)?.img ?? "");
  const who = { character: event.character, name: nameOf(event.character) ?? "", img };
  if (event.type === "rollOwed") return { ...who, odds: oddsText(event.score), result: "owed" };
  const result = event.type === "rolled" ? event.result : "dismissed";
  const verdict = localize(`door.${result}`, { name: who.name });
  if (event.type !== "rolled") return { ...who, odds: "", result, verdict };
  return { ...who, odds: oddsText(event.score), result, verdict, die: event.die, roll: rolls.shift() };
}

/** One card per roll, and one for everything else in a decision, unless there is a roll's card to carry it. */
export function compose(
  combat: Combat.Implementation | null,
  events: readonly FightEvent[],
  allRolls: string[],
): Card[] {
  const rolls = [...allRolls];
  const cards: Card[] = [];
  const undone = events.find((event) => event.type === "undone");
  for (const event of events) {
    const whisper = audienceOf(combat, event);
    // The undo's own card asks for the roll that it brings back.
    if (event.type === "rollOwed" && undone?.character === event.character) continue;
    if (isAboutRoll(event)) {
      const door = doorFor(event, rolls);
      const open = cards.find((card) => card.door?.character === door.character && card.door.result === "owed");
      if (open) open.door = door;
      else cards.push({ whisper, door, lines: [] });
      continue;
    }
    // Luck dice and morale rolls are given in words.
    rolls.splice(0, diceIn(event));
    const toldByRoll =
      event.type === "died" && cards.some(({ door }) => door?.character === event.character && door.result === "dies");
    const lines = toldByRoll ? [] : linesFor(event);
    const card = cards.findLast((each) => each.whisper?.join() === whisper?.join() && each.door?.result !== "owed");
    if (card) card.lines.push(...lines);
    else if (lines.length > 0) cards.push({ whisper, lines });
  }
  return cards;
}
