import { fileURLToPath } from "node:url";
import { CAST } from "../foundry/support/table.js";

export const folder = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The usual cast, as actors of another system. `systems` gives system data by name. */
export const castOf = ([pc, npc], systems = {}, ...more) =>
  [...CAST, ...more].map((member) => ({
    type: member.player ? pc : npc,
    system: systems[member.name] ?? {},
    items: [],
    ...member,
  }));

export const PLAIN = { system: folder("plain"), cast: castOf(["hero", "monster"]) };
