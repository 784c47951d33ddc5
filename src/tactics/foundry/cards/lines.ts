import {
  describeStatus,
  isCounted,
  type Rider,
  type Roll,
  standingOf,
  type State,
  type TacticsEvent,
} from "../../../rules/tactics";
import { say, textOf } from "../../words";
import { nameOf } from "../characters";
import { namesFor } from "../storage/library";

export const sheetIn = ({ characters }: State, id: string | null) =>
  characters.find((each) => each.id === id)?.sheet ?? null;

export function riderText(state: State, { status, ends, source }: Rider): string {
  const until = ends.with === "round" ? say("Until.round", { round: ends.round }) : say(`Until.${ends.with}`);
  return say("Card.rider", { status: textOf(describeStatus(status, namesFor(sheetIn(state, source)))), until });
}

export function diceOf({ kept, dropped, advantage, escalation, total }: Roll) {
  const edge = say(`Describe.Status.${advantage > 0 ? "advantage" : "disadvantage"}`, { amount: Math.abs(advantage) });
  const sum = total - escalation;
  return {
    kept: kept.map((face, index) => ({ face, label: say(`Die.${["low", "mid", "high"][index] ?? ""}`) })),
    dropped,
    total,
    notes: [advantage !== 0 && edge, escalation !== 0 && say("Card.withEscalation", { sum, escalation })].filter(
      Boolean,
    ),
  };
}

function poolName(state: State, character: string, restores: string): string {
  const sheet = sheetIn(state, character);
  if (restores === "health" || restores === "endurance") return sheet?.[restores]?.name ?? "";
  return sheet?.resources.find(({ id }) => id === restores)?.name ?? say("Pool.uses");
}

/** What the chat log says of an event, if anything. */
export function lineFor(state: State, event: TacticsEvent): string | undefined {
  if (!("character" in event)) return undefined;
  const name = nameOf(event.character);
  const zoneName = (id: string | null) => state.encounter.zones.find((zone) => zone.id === id)?.name ?? "";
  switch (event.type) {
    case "acted":
      return event.action === "power" ? undefined : say("Card.acted", { name, action: say(`Action.${event.action}`) });
    case "freeActionGranted":
      return say("Card.freeActionGranted", { name, action: say(`Action.${event.action}`) });
    case "harmed":
      return say("Card.harmed", { name, harm: event.harm });
    case "staggered":
    case "defeated":
    case "revived":
    case "complicationGained":
      return say(`Card.${event.type}`, { name });
    case "restored": {
      const { character, restores, amount, powers = [] } = event;
      const what = poolName(state, character, restores);
      const gain = say(isCounted(restores) ? "Describe.count" : "Describe.quantity", { amount, what });
      const named =
        sheetIn(state, character)?.powers.flatMap((power) => (powers.includes(power.id) ? power.name : [])) ?? [];
      return named.length > 0
        ? say("Card.recharged", { name, gain, powers: named.join(", ") })
        : say("Card.restored", { name, gain });
    }
    case "riderTooLate": {
      const status = textOf(describeStatus(event.status, namesFor(sheetIn(state, event.source))));
      return say("Card.riderTooLate", { name, status });
    }
    case "limitReached":
      return say(`Card.Limit.${event.of}`, { name, limit: event.limit });
    case "moved":
      return event.to === null ? undefined : say("Card.moved", { name, zone: zoneName(event.to) });
    case "entryFailed":
      return say("Card.entryFailed", { name, zone: zoneName(event.zone) });
    case "riderAdded":
      if (standingOf(state, event.character)?.defeated) return undefined;
      return say("Card.riderAdded", { name, status: riderText(state, event.rider) });
    case "rolled":
      return event.needed === null ? undefined : say("Card.needed", { total: event.needed });
    default:
      return undefined;
  }
}
