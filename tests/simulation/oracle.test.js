import { expect, test } from "vitest";
import { simulate } from "./fight.js";

// Each fault runs in every client, so it stands alone.

function dropTheRefereesHpWrites() {
  Hooks.on("preUpdateActor", (_actor, changed, options) => {
    if (options.tact) delete changed.system?.attributes?.hp?.value;
  });
}

function dealEachHitTwice() {
  const { prototype } = CONFIG.Actor.documentClass;
  const { applyDamage } = prototype;
  prototype.applyDamage = async function (amount, multiplier) {
    await applyDamage.call(this, amount, multiplier);
    if (multiplier > 0) await this.modifyTokenAttribute("attributes.hp", -amount, true, true);
  };
}

function confirmHitsWithoutSendingThem() {
  CONFIG.Actor.documentClass.prototype.applyDamage = async () => undefined;
}

function dropTheHpThatUndoGivesBack() {
  Hooks.on("preUpdateActor", (_actor, changed, options) => {
    if (options.tact?.undo) delete changed.system?.attributes?.hp?.value;
  });
}

/** The first of a few fights that fails. Not every fight has the action that a fault needs. */
async function firstFailure(plant) {
  for (const seed of [0, 1, 3, 4, 6, 7]) await simulate(seed, { plant });
}

test.each([
  ["a hit that is announced and never written", dropTheRefereesHpWrites, /went from \d+ HP to \d+, not/],
  ["a hit that is dealt twice", dealEachHitTwice, /it happened twice|HP to -?\d+, not/],
  ["a hit that is confirmed and never sent", confirmHitsWithoutSendingThem, /Confirmed with no event: apply/],
])("the ledger finds %s, and names the seed", async (_, plant, complaint) => {
  const failure = firstFailure(plant);
  await expect(failure).rejects.toThrow(complaint);
  await expect(failure).rejects.toThrow(/^Replay with SIZE=short SEED=\d/);
});

test("the ledger finds an Undo that gives nothing back", async () => {
  await expect(simulate(1803, { plant: dropTheHpThatUndoGivesBack })).rejects.toThrow(/G3 went from 6 HP to 1, not/);
});

test("a seed replays every message at the same moment", async () => {
  expect(await simulate(2)).toBe(await simulate(2));
});
