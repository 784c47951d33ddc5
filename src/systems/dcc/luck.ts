import { numberAt, storedNumber, valueAt } from "../../compat/documents";
import { settingOf } from "../../compat/versions";
import type { LuckRules } from "../adapter";
import { FLEETING_LUCK, LUCK } from "./fields";

const textAt = (actor: Actor.Implementation, path: string) => {
  const value = valueAt(actor, path);
  return typeof value === "string" ? value.toLowerCase() : "";
};

const writes = () => import("./luck-writes");

/** R41. An NPC's sheet has no Luck. */
export const luck: LuckRules = {
  of(actor) {
    const score = valueAt(actor, "type") === "Player" ? storedNumber(actor, LUCK) : null;
    if (score === null) return undefined;
    // 0 in DCC 0.70, and 1 in 0.66.
    const least = numberAt(actor.system, "schema.fields.abilities.fields.lck.fields.value.min") ?? 0;
    // A sheet that has never been opened has only its class's name.
    const kind = textAt(actor, "system.details.sheetClass") || textAt(actor, "system.class.className");
    const faces = kind === "thief" ? Number(/d(\d{1,2})\b/.exec(textAt(actor, "system.class.luckDie"))?.[1]) : 0;
    const shares = kind === "halfling";
    return { points: Math.max(0, Math.floor(score - least)), worth: faces > 1 ? { faces } : shares ? 2 : 1, shares };
  },
  fleeting() {
    const players = settingOf("dcc", "enableFleetingLuck") === true ? game.users.filter(({ isGM }) => !isGM) : [];
    return Object.fromEntries(
      players.map((user) => [user.id, Math.max(0, Math.floor(numberAt(user, FLEETING_LUCK) ?? 0))]),
    );
  },
  change: async (actor, by) => (await writes()).changeLuck(actor, by),
  setFleeting: async (user, points) => (await writes()).setFleetingLuck(user, points),
};
