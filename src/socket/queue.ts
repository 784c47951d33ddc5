import { notify, notifyOnce } from "../compat/i18n";
import type { Sender } from "../rules/tact/commands";
import { UnreadableError } from "../storage/reading";
import { refusal, type Reply, type Request } from "./messages";
import { createLock } from "../compat/promises";

export interface Call {
  request: Request;
  by: Sender;
}

type Handler = (request: Request, by: Sender) => Promise<Reply>;

/** Answers the first of these calls, and as many of the next as it can decide along with it. */
type BatchHandler = (calls: readonly [Call, ...Call[]]) => Promise<Reply[]>;

const KEPT_REPLIES = 200;

const handlers = new Map<string, BatchHandler>();
const replies = new Map<string, Promise<Reply>>();
const waiting: (Call & { resolve(reply: Reply): void })[] = [];
const lock = createLock();
let jobs = 0;

export const handleBatches = (topic: string, handler: BatchHandler) => void handlers.set(topic, handler);

export const handleTopic = (topic: string, handler: Handler) =>
  handleBatches(topic, async ([{ request, by }]) => [await handler(request, by)]);

let prepare = (): Promise<unknown> => Promise.resolve();

/** Sets what must have loaded before any request is handled. */
export const beforeServing = (load: typeof prepare) => void (prepare = load);

export const isIdle = () => jobs === 0;

/** One job at a time, for all fights, since they share actors and settings. */
export function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
  jobs += 1;
  return lock(() => job().finally(() => (jobs -= 1)));
}

const RETRY_MS = 2000;
const RETRIES = 3;

let retry: () => void = () => undefined;
let failures = 0;

/** Sets what to run after a job fails. It runs up to `RETRIES` times in a row, after a longer wait each time. */
export const onFailure = (again: () => void) => void (retry = again);

/** Runs the job, and resets the count of failures if it had none. */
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

/** Serves the oldest call, with those right behind it that are for the same topic and encounter. */
async function serveNext(): Promise<void> {
  await prepare().catch(() => undefined);
  const [first, ...rest] = waiting;
  if (!first) return;
  const { topic, combat } = first.request;
  const other = rest.findIndex(({ request }) => request.topic !== topic || request.combat !== combat);
  const handler = handlers.get(topic) ?? (() => Promise.resolve([refusal("malformedCommand", topic)]));
  const answers = await handler([first, ...rest.slice(0, other < 0 ? undefined : other)]).catch((error: unknown) => [
    reportFailure(error),
  ]);
  for (const reply of answers) waiting.shift()?.resolve(reply);
}

export const isQueued = ({ id }: Request, { userId }: Sender) =>
  waiting.some(({ request, by }) => request.id === id && by.userId === userId);

/** A request that arrives again gets the answer that it got the first time. */
export function serve(request: Request, by: Sender): Promise<Reply> {
  const key = `${by.userId}.${request.id}`;
  const known = replies.get(key);
  if (known) return known;
  const reply = new Promise<Reply>((resolve) => waiting.push({ request, by, resolve }));
  void enqueue(serveNext);
  replies.set(key, reply);
  for (const oldest of replies.keys()) {
    if (replies.size <= KEPT_REPLIES + waiting.length) break;
    replies.delete(oldest);
  }
  return reply;
}
