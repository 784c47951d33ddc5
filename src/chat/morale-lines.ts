import { nameOf } from "../combat/lookup";
import { tokenFrom } from "../compat/documents";
import { localize } from "../compat/i18n";
import type { EventOf } from "../rules/tact/events";
import { baseActorOf } from "../storage/foes";

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

/** What every copy of this foe is called. Its token may have a number, or a name of its own. */
export function kindName(id: string): string {
  const token = tokenFrom(id);
  return (token && baseActorOf(token)?.name) ?? "";
}

export const groupName = ([first = "", ...others]: readonly string[]) =>
  others.length > 0
    ? localize("morale.group", { name: kindName(first), count: others.length + 1 })
    : (nameOf(first) ?? "");

/** R39: a morale card's lines. The last has the place for the GM's buttons. */
export function moraleLines(event: EventOf<"moraleDue" | "moraleRolled">) {
  const offers = [{ kind: "morale", character: "" }];
  if (event.type === "moraleDue")
    return [{ icon: "fa-person-running", text: localize(`morale.${event.trigger}`), offers }];
  return event.checks.map(({ foes, die, will, holds }, index, { length }) => {
    const sum = [die, signed(will), ...(event.modifier === 0 ? [] : [signed(event.modifier)])].join(" ");
    const slots = { foes: groupName(foes), sum, total: die + will + event.modifier };
    return {
      icon: holds ? "fa-shield-halved" : "fa-person-running",
      text: localize(holds ? "morale.holds" : "morale.breaks", slots),
      ...(index === length - 1 && { offers }),
    };
  });
}
