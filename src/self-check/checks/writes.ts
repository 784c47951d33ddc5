import { isOurs, numberAt, ours, statusesOf, storedNumber, valueAt } from "../../compat/documents";
import { deletion, settingOf } from "../../compat/versions";
import { system } from "../../systems";
import { allOf, type Check, type Facts, uniqueUpdate, until, watchingMethod } from "../check";

/** Runs `write`, and returns what the `updateActor` hook received. `before` is a `preUpdateActor` listener. */
async function captureUpdate(actor: Actor.Implementation, write: () => Promise<unknown>, before?: Listener) {
  let captured: { changed: object; options: object } | undefined;
  const early = Hooks.on("preUpdateActor", ({ uuid }, changed, options) => {
    if (uuid === actor.uuid) before?.(changed, options);
  });
  const late = Hooks.on("updateActor", ({ uuid }, changed, options) => {
    if (uuid === actor.uuid) captured ??= { changed, options };
  });
  try {
    await write();
    await until(() => captured !== undefined);
    return captured ?? { changed: {}, options: {} };
  } finally {
    Hooks.off("preUpdateActor", early);
    Hooks.off("updateActor", late);
  }
}

type Listener = (changed: object, options: object) => void;

export const options: Check = async ({ healthy, copy }) => {
  const seen: Record<string, boolean> = {};
  const edit: Listener = (changed, options) => {
    foundry.utils.setProperty(changed, "flags.tact.edited", Math.random());
    foundry.utils.setProperty(options, "tact.stamp", 7);
  };
  for (const [kind, { actor }] of Object.entries({ linked: healthy, unlinked: copy })) {
    const { changed, options } = await captureUpdate(actor, () => actor.update(uniqueUpdate(), ours()), edit);
    seen[`${kind}.callersOption`] = isOurs(options);
    seen[`${kind}.hooksOption`] = numberAt(options, "tact.stamp") === 7;
    seen[`${kind}.hooksEdit`] = numberAt(changed, "flags.tact.edited") !== null;
  }
  return allOf(seen);
};

export const flags: Check = async ({ healthy: { actor } }) => {
  const write = (sample: Facts): Facts => ({ flags: { tact: { sample } } });
  await actor.update(write({ kept: 1, list: [{ a: 1 }, { a: 2 }], emptied: { a: 1 }, filled: null, deleted: 1 }));
  await actor.update(write({ list: [{ b: null }], emptied: null, filled: { a: 1 } }));
  await actor.update(deletion("flags.tact.sample", "deleted"));
  const expected = { kept: 1, list: [{ b: null }], emptied: null, filled: { a: 1 }, deleted: undefined };
  const seen = Object.keys(expected).map((key) => [key, valueAt(actor._source, `flags.tact.sample.${key}`)] as const);
  return { seen: Object.fromEntries(seen), expected };
};

export const hold: Check = async ({ healthy: { actor } }) => {
  const { hp } = system().fields;
  if (game.system.id !== "dcc" || hp === null) return { skipped: "notDcc" };
  let [given, isShared]: [unknown, boolean] = [undefined, false];
  await watchingMethod(
    actor,
    "_onUpdate",
    (changed) => void (given = changed),
    async () => {
      isShared = (await captureUpdate(actor, () => actor.update(uniqueUpdate()))).changed === given;
    },
  );
  const seen: Facts = { hookSharesChanges: isShared, deathClock: settingOf("dcc", "enableDeathClock") ?? null };
  // Stop here if we cannot hide the 0, or DCC would announce the test actor's death to everyone.
  if (seen.hookSharesChanges !== true) return { seen, expected: { hookSharesChanges: true } };

  const { changed } = await captureUpdate(actor, () => actor.update({ [hp]: 0 }, ours({ held: true })));
  // Wait a few round trips, for any write that DCC makes in response.
  for (let trip = 0; trip < 3; trip += 1) await actor.update(uniqueUpdate());
  const held = { hp: storedNumber(actor, hp), hooksSaw: numberAt(changed, hp), statuses: [...statusesOf(actor)] };
  return { seen: { ...seen, ...held }, expected: { hp: 0, hooksSaw: null, statuses: [] } };
};
