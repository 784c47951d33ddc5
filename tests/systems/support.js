import { fileURLToPath } from "node:url";
import { CAST } from "../support/table.js";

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

/** An assistant GM tends everyone in the latest Aftermath, as its button does. */
export async function tendEveryone(join) {
  const assistant = await join("Assistant GM");
  await assistant.run(
    () =>
      new Promise((resolve) => {
        const [id, combat] = [foundry.utils.randomID(), game.settings.get("tact", "endings").aftermaths.at(-1).id];
        game.socket.on("module.tact", (message) => message.id === id && message.reply && resolve());
        game.socket.emit("module.tact", { kind: "request", id, topic: "aftermath", combat, command: { type: "tend" } });
      }),
  );
}
