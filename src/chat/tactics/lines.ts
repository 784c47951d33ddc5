import {
  describeStatus,
  isCounted,
  type Rider,
  type Roll,
  standingOf,
  type State,
  type TacticsEvent,
} from "../../rules/tactics";
import { localize, textOf } from "../../tactics/i18n";
import { nameOf } from "../../tactics/characters";
import { namesFor } from "../../storage/tactics/library";

export const sheetIn = ({ characters }: State, id: string | null) =>
  characters.find((each) => each.id === id)?.sheet ?? null;

export function riderText(state: State, { status, ends, source }: Rider): string {
  const until = ends.with === "round" ? localize("Until.round", { round: ends.round }) : localize(`Until.${ends.with}`);
  return localize("Card.rider", { status: textOf(describeStatus(status, namesFor(sheetIn(state, source)))), until });
}

export function diceOf({ kept, dropped, advantage, escalation, total }: Roll) {
  const edge = localize(`Describe.Status.${advantage > 0 ? "advantage" : "disadvantage"}`, {
    amount: Math.abs(advantage),
  });
  const sum = total - escalation;
  return {
    kept: kept.map((face, index) => ({ face, label: localize(`Die.${["low", "mid", "high"][index] ?? ""}`) })),
    dropped,
    total,
    notes: [advantage !== 0 && edge, escalation !== 0 && localize("Card.withEscalation", { sum, escalation })].filter(
      Boolean,
    ),
  };
}

function poolName(state: State, character: string, restores: string): string {
  const sheet = sheetIn(state, character);
  if (restores === "health" || restores === "endurance") return sheet?.[restores]?.name ?? "";
  return sheet?.resources.find(({ id }) => id === restores)?.name ?? localize("Pool.uses");
}

/** What the chat log says of an event, if anything. */
export function lineFor(state: State, event: TacticsEvent): string | undefined {
  if (!("character" in event)) return undefined;
  const name = nameOf(event.character);
  const zoneName = (id: string | null) => state.encounter.zones.find((zone) => zone.id === id)?.name ?? "";
  switch (event.type) {
    case "acted":
      return event.action === "power"
        ? undefined
        : localize("Card.acted", { name, action: localize(`Action.${event.action}`) });
    case "freeActionGranted":
      return localize("Card.freeActionGranted", { name, action: localize(`Action.${event.action}`) });
    case "harmed":
      return localize("Card.harmed", { name, harm: event.harm });
    case "staggered":
    case "defeated":
    case "revived":
    case "complicationGained":
      return localize(`Card.${event.type}`, { name });
    case "restored": {
      const { character, restores, amount, powers = [] } = event;
      const what = poolName(state, character, restores);
      const gain = localize(isCounted(restores) ? "Describe.count" : "Describe.quantity", { amount, what });
      const named =
        sheetIn(state, character)?.powers.flatMap((power) => (powers.includes(power.id) ? power.name : [])) ?? [];
      return named.length > 0
        ? localize("Card.recharged", { name, gain, powers: named.join(", ") })
        : localize("Card.restored", { name, gain });
    }
    case "riderTooLate": {
      const status = textOf(describeStatus(event.status, namesFor(sheetIn(state, event.source))));
      return localize("Card.riderTooLate", { name, status });
    }
    case "limitReached":
      return localize(`Card.Limit.${event.of}`, { name, limit: event.limit });
    case "moved":
      return event.to === null ? undefined : localize("Card.moved", { name, zone: zoneName(event.to) });
    case "entryFailed":
      return localize("Card.entryFailed", { name, zone: zoneName(event.zone) });
    case "riderAdded":
      if (standingOf(state, event.character)?.defeated) return undefined;
      return localize("Card.riderAdded", { name, status: riderText(state, event.rider) });
    case "rolled":
      return event.needed === null ? undefined : localize("Card.needed", { total: event.needed });
    default:
      return undefined;
  }
}
