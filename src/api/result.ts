import type { Reply } from "../socket/messages";

export type Result = { ok: true } | { ok: false; reason: string };

export const resultOf = (reply: Reply): Result => (reply.ok ? { ok: true } : { ok: false, reason: reply.reason });
