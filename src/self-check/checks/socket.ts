import { ours } from "../../compat/documents";
import { within } from "../../compat/promises";
import { emitAndWait } from "../../socket/messages";
import { allOf, type Check, TIMEOUT_MS, uniqueUpdate, until } from "../check";

/** Makes an update that every other client answers with a harmless socket message. */
export const socket: Check = async ({ healthy: { actor } }) => {
  const others = game.users.filter((user) => user.active && !user.isSelf);
  if (others.length === 0) return { skipped: "alone" };
  const senders: unknown[] = [];
  const listener = (_data: unknown, sender: unknown) => void senders.push(sender);
  game.socket.on("module.tact", listener);
  try {
    await actor.update(uniqueUpdate(), ours({ speakUp: true }));
    await until(() => senders.length >= others.length);
  } finally {
    game.socket.off("module.tact", listener);
  }
  const namesSender = others.some(({ id }) => senders.includes(id));
  return { seen: { online: others.length, heard: senders.length, namesSender }, expected: { namesSender: true } };
};

/** A GM's tab waits for this when it takes over from another. */
export const acknowledgement: Check = async () => {
  const answer = emitAndWait({ kind: "ping" }).then(() => true);
  return allOf({ callsBack: (await within(TIMEOUT_MS, answer)) ?? false });
};
