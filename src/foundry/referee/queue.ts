import { notify, notifyOnce } from "../../host/words";
import type { Sender } from "../../rules/tact/commands";
import { UnreadableError } from "../storage/reading";
import { refusal, type Reply, type Request } from "./messages";

type Handler = (request: Request, by: Sender) => Promise<Reply>;

const KEPT_REPLIES = 200;

const handlers = new Map<string, Handler>();
const replies = new Map<string, Promise<Reply>>();
let tail: Promise<unknown> = Promise.resolve();

export const handleTopic = (topic: string, handler: Handler) => void handlers.set(topic, handler);

/** One job at a time, for all fights, since they share actors and settings. */
export function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = tail.then(job);
  tail = result.catch(() => undefined);
  return result;
}

const RETRY_MS = 2000;
const RETRIES = 3;

let retry: () => void = () => undefined;
let failures = 0;

/** What to run a little after a job fails. It is given up on if it keeps failing, until something else succeeds. */
export const onFailure = (again: () => void) => void (retry = again);

/** Runs the job that retries, and starts the count of failures again if it met none. */
export async function withFreshRetries(job: () => Promise<void>): Promise<void> {
  const before = failures;
  await job();
  if (failures === before) failures = 0;
}

/** Tells the GM why a job stopped, and gives the refusal for whoever asked. */
export function reportFailure(error: unknown): Reply {
  if (error instanceof UnreadableError) {
    const { reason, detail } = error.fault;
    notifyOnce("error", `refusal.${reason}`, { detail });
    return refusal(reason, detail);
  }
  const detail = error instanceof Error ? error.message : String(error);
  console.warn("TACT |", error);
  notify("error", "notice.writeFailed", { detail });
  failures += 1;
  if (failures <= RETRIES) setTimeout(retry, RETRY_MS * failures);
  return refusal("notSaved", detail);
}

/** A request that arrives again gets the answer that it got the first time. */
export function serve(request: Request, by: Sender): Promise<Reply> {
  const key = `${by.userId}.${request.id}`;
  const handler = handlers.get(request.topic) ?? (() => Promise.resolve(refusal("malformedCommand", request.topic)));
  const reply = replies.get(key) ?? enqueue(() => handler(request, by)).catch(reportFailure);
  replies.set(key, reply);
  const [oldest] = replies.keys();
  if (oldest !== undefined && replies.size > KEPT_REPLIES) replies.delete(oldest);
  return reply;
}
