import * as v from "valibot";
import { notifyOnce } from "../../host/words";
import { Finite, Id } from "../../rules/tact/limits";

const CHANNEL = "module.tact";

const Key = v.pipe(v.string(), v.regex(/^\w{1,64}$/));

/** Whoever handles the topic checks the command. */
const Request = v.object({ kind: v.literal("request"), id: Key, topic: Key, combat: Id, command: v.unknown() });

const Reply = v.variant("ok", [
  v.object({ ok: v.literal(true), warnings: v.array(Key) }),
  v.object({ ok: v.literal(false), reason: Key, detail: v.optional(v.string()) }),
]);

const Message = v.variant("kind", [
  Request,
  v.object({ kind: v.literal("reply"), id: Key, reply: Reply }),
  v.object({ kind: v.literal("claim"), tab: Key, since: Finite }),
  v.object({ kind: v.literal("roll-call") }),
]);

export type Request = v.InferOutput<typeof Request>;
export type Reply = v.InferOutput<typeof Reply>;
export type Message = v.InferOutput<typeof Message>;

export const DONE: Reply = { ok: true, warnings: [] };

export const refusal = (reason: string, detail?: string): Reply => ({ ok: false, reason, ...(detail && { detail }) });

export const emit = (message: Message) => void game.socket.emit(CHANNEL, message);

/** The server adds the sender's id, so it is the one thing in a message that cannot be forged. */
export function onMessage(listener: (message: Message, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => {
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    const message = v.safeParse(Message, data, { abortEarly: true });
    if (sender && message.success) listener(message.output, sender);
    else if (sender) console.warn(`TACT | Ignored a malformed socket message from ${sender.name}`);
    else if (game.user.isGM) notifyOnce("error", "notice.noSender");
  });
}
