import { emit, onMessage, refusal, type Reply, type Request } from "./messages";
import { serve } from "./queue";
import { hearOtherTab, isReferee, volunteer, whenReferee } from "./tabs";

// A request is sent again in case the referee reloaded or changed. Its id keeps it from counting twice.
const RETRY_MS = 4000;
const ATTEMPTS = 4;

const awaited = new Map<string, (reply: Reply) => void>();

/** Carries requests to the referee, wherever that is, and its replies back. */
export function openPost(): void {
  onMessage((message, sender) => {
    if (message.kind === "request") whenReferee(() => void answer(message, sender));
    else if (message.kind === "reply") {
      if (sender.isGM) awaited.get(message.id)?.(message.reply);
    } else if (sender.isSelf && sender.isGM) hearOtherTab(message);
  });
}

async function answer(request: Request, sender: User.Stored): Promise<void> {
  const reply = await serve(request, { userId: sender.id, isGM: sender.isGM });
  const mine = awaited.get(request.id);
  if (mine && sender.isSelf) mine(reply);
  else emit({ kind: "reply", id: request.id, reply });
}

export async function post(topic: string, combat: string, command: unknown, id = foundry.utils.randomID()) {
  const request: Request = { kind: "request", id, topic, combat, command };
  if (game.user.isActiveGM) volunteer();
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    if (isReferee()) return serve(request, { userId: game.user.id, isGM: true });
    if (!game.users.activeGM) return refusal(attempt === 0 ? "noGM" : "noAnswer");
    const reply = await new Promise<Reply | undefined>((resolve) => {
      const timer = setTimeout(() => resolve(undefined), RETRY_MS);
      awaited.set(id, (received) => {
        clearTimeout(timer);
        resolve(received);
      });
      emit(request);
      whenReferee(() => void answer(request, game.user));
    });
    awaited.delete(id);
    if (reply) return reply;
  }
  return refusal("noAnswer");
}
