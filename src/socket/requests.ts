import { within } from "../compat/promises";
import { LIMITS } from "../rules/tact/limits";
import { onUserLeft } from "./handover";
import { claimLeadership, isLeader, onLeaderMessage, whenLeader } from "./leader";
import { emit, onMessage, refusal, type Reply, type Request } from "./messages";
import { isQueued, serve } from "./queue";

// A request is sent again in case the referee reloaded or changed. Its id keeps it from counting twice.
const RETRY_MS = 4000;
const ATTEMPTS = 4;

interface Unanswered {
  resolve(reply: Reply): void;
  attempts: number;
}

/** This tab's requests that have no reply yet. */
const awaited = new Map<string, Unanswered>();

/** Requests received before this tab became the leader. Any that the old leader answers is removed. */
const overheard = new Set<string>();

const outbox: Request[] = [];

/** Carries requests to the referee, wherever that is, and its replies back. */
export function listenForRequests(): void {
  Hooks.on("userConnected", ({ id }, connected) => {
    if (!connected && id) onUserLeft(id);
  });
  onMessage((message, sender) => {
    if (message.kind === "request") receive(message, sender);
    else if (message.kind === "requests") for (const request of message.requests) receive(request, sender);
    else if (!sender.isGM) return;
    else if (message.kind === "reply") {
      overheard.delete(message.id);
      awaited.get(message.id)?.resolve(message.reply);
    } else if (message.kind === "queued") {
      const waiting = awaited.get(message.id);
      if (waiting) waiting.attempts = 0;
    } else if (game.user.isGM) onLeaderMessage(message, sender);
  });
}

function receive(request: Request, sender: User.Stored): void {
  if (!isLeader() && !game.user.isActiveGM) return;
  overheard.add(request.id);
  whenLeader(() => void (overheard.delete(request.id) && answer(request, sender)));
}

async function answer(request: Request, sender: User.Stored): Promise<void> {
  const { id } = request;
  const by = { userId: sender.id, isGM: sender.isGM };
  if (isQueued(request, by)) emit({ kind: "queued", id });
  const reply = await serve(request, by);
  const own = sender.isSelf && awaited.get(id);
  if (own) own.resolve(reply);
  else emit({ kind: "reply", id, reply });
}

function flush(): void {
  const requests = outbox.splice(0, LIMITS.characters);
  const [first, second] = requests;
  if (first) emit(second ? { kind: "requests", requests } : first);
}

/** Requests made in one task share a message, so the referee can save damage to many targets in one write. */
function transmit(request: Request): void {
  outbox.push(request);
  queueMicrotask(flush);
  receive(request, game.user);
}

const isGMOnline = () => Boolean(game.users.activeGM);

export async function sendRequest(topic: string, combat: string, command: unknown, id = foundry.utils.randomID()) {
  const request: Request = { kind: "request", id, topic, combat, command };
  claimLeadership();
  if (!isGMOnline()) return refusal("noGM");
  const waiting: Unanswered = { attempts: 0, resolve: () => undefined };
  const answered = new Promise<Reply>((resolve) => (waiting.resolve = resolve));
  awaited.set(id, waiting);
  try {
    for (; waiting.attempts < ATTEMPTS && isGMOnline(); waiting.attempts += 1) {
      if (isLeader()) return await serve(request, { userId: game.user.id, isGM: true });
      transmit(request);
      const reply = await within(RETRY_MS, answered);
      if (reply) return reply;
    }
    return refusal("noAnswer");
  } finally {
    awaited.delete(id);
  }
}
