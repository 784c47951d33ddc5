import * as v from "valibot";
import { notifyOnce } from "../compat/i18n";
import { Finite, Id, listOf } from "../rules/tact/limits";

const CHANNEL = "module.tact";

const Key = v.pipe(v.string(), v.regex(/^\w{1,64}$/));

/** Whoever handles the topic checks the command. */
const Request = v.object({ kind: v.literal("request"), id: Key, topic: Key, combat: Id, command: v.unknown() });

const Reply = v.variant("ok", [
  v.object({ ok: v.literal(true), warnings: v.array(Key) }),
  v.object({ ok: v.literal(false), reason: Key, detail: v.optional(v.string()) }),
]);

const LeaderMessage = v.variant("kind", [
  v.object({ kind: v.literal("ping") }),
  v.object({ kind: v.literal("claim"), tab: Key, since: Finite }),
  /** Answers to a claim: this tab has jobs to finish first, or has none left. */
  v.object({ kind: v.picklist(["busy", "released"]), tab: Key }),
]);

const Message = v.variant("kind", [
  Request,
  /** Requests that were made together, so that they arrive together. */
  v.object({ kind: v.literal("requests"), requests: listOf(Request) }),
  v.object({ kind: v.literal("reply"), id: Key, reply: Reply }),
  /** Answers a resend: the request is still in the queue. */
  v.object({ kind: v.literal("queued"), id: Key }),
  ...LeaderMessage.options,
]);

export type Request = v.InferOutput<typeof Request>;
export type Reply = v.InferOutput<typeof Reply>;
export type LeaderMessage = v.InferOutput<typeof LeaderMessage>;
export type Message = v.InferOutput<typeof Message>;

export const DONE: Reply = { ok: true, warnings: [] };

export const refusal = (reason: string, detail?: string): Reply => ({ ok: false, reason, ...(detail && { detail }) });

export const emit = (message: Message) => void game.socket.emit(CHANNEL, message);

/** Resolves when the server has passed the message on. */
export const emitAndWait = (message: Message) =>
  new Promise<void>((resolve) => void game.socket.emit(CHANNEL, message, () => resolve()));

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
