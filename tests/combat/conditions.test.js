/* global actor, token */
import { describe, expect, test } from "vitest";
import { newEncounter } from "../support/in-client.js";
import { castWith, sitDown } from "../support/table.js";

const POISON = { name: "Poison", statuses: ["poison"] };
const PAUSED = { disabled: true, rounds: null };
const running = (rounds) => ({ disabled: false, rounds });

async function passRounds(gm, rounds) {
  for (let round = 0; round < rounds; round += 1) await gm.combat("nextRound");
}

const addToEncounter = (gm, name) => gm.run(async (name) => void (await token(name).toggleCombatant()), name);
const addsHp = (value) => ({ name: "Vigour", changes: [{ key: "system.attributes.hp.value", mode: 2, value }] });

describe.each([13, 14])("conditions on Foundry %i", (version) => {
  test("a condition pauses on the bench and resumes with the time that it had left", async () => {
    const { gm, a } = await sitDown({ version });
    await gm.addEffect("A1", POISON, 3);
    await passRounds(gm, 1);
    await a.api("switchOut", "A1", "A2");
    await passRounds(gm, 6);
    expect(await a.effect("A1", "Poison")).toEqual(PAUSED);
    await a.api("switchOut", "A2", "A1");
    expect(await a.effect("A1", "Poison")).toEqual(running(2));
  });

  test.each([
    ["a Tap-Out", ({ a }) => a.api("tapOut", "A1")],
    ["falling asleep", ({ gm }) => gm.status("A1", "sleep")],
  ])("the rounds that had run before %s stay run", async (_, leave) => {
    const table = await sitDown({ version });
    const { gm } = table;
    await passRounds(gm, 1);
    await gm.addEffect("A1", POISON, 5);
    await passRounds(gm, 2);
    await leave(table);
    await passRounds(gm, 4);
    expect(await gm.read("A1", "effects.contents.0.flags.tact.paused.lengths")).toEqual([
      { units: "rounds", value: 3 },
    ]);
  });

  test("a condition from before the fight runs from round 1 for the Active, and not at all on the bench", async () => {
    const { gm, a } = await sitDown({ version, begin: false });
    const duration = { rounds: 5, startRound: 1 };
    for (const name of ["A1", "A2"]) await gm.addEffect(name, { ...POISON, duration });
    await gm.combat("startCombat");
    await passRounds(gm, 2);
    await a.api("switchOut", "A1", "A2");
    expect(await gm.effect("A2", "Poison")).toEqual(running(5));
    await gm.api("switchOut", "A2", "A1");
    expect((await gm.effect("A1", "Poison")).rounds).toBe(3);
  });

  test("a condition that the GM pauses after it has run on the bench keeps only what is left", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("A2", { name: "Rage", statuses: ["battle-rage"] }, 5);
    await passRounds(gm, 2);
    await gm.run(async () => {
      await actor("A2").effects.getName("Rage").setFlag("tact", "bench", { format: 1, flipped: "pauses" });
    });
    await gm.api("tapOut", "A1");
    expect(await gm.effect("A2", "Rage")).toEqual(running(3));
  });

  test("with TACT turned off in round 5, the bench's conditions run from round 5", async () => {
    const { gm, join } = await sitDown({ version });
    await gm.addEffect("A2", POISON, 3);
    await passRounds(gm, 4);
    await (await join("Assistant GM")).send({ type: "enable", on: false }, "encounter");
    await passRounds(gm, 1);
    expect(await gm.effect("A2", "Poison")).toEqual(running(2));
  });

  test("someone removed in round 5 does not lose their condition at the next round", async () => {
    const { gm, join } = await sitDown({ version });
    await gm.addEffect("A2", POISON, 3);
    await passRounds(gm, 4);
    await (await join("Assistant GM")).send({ type: "remove", character: "A2" });
    await passRounds(gm, 1);
    await addToEncounter(gm, "A2");
    await gm.api("switchOut", "A1", "A2");
    expect(await gm.effect("A2", "Poison")).toEqual(running(2));
  });

  test("an effect on current HP is never paused, whatever the GM says of it", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("A2", addsHp("-1"));
    await gm.addEffect("A3", { ...addsHp("3"), flags: { tact: { bench: { format: 1, flipped: "pauses" } } } });
    expect([await gm.hp("A2"), await gm.hp("A3")]).toEqual([3, 7]);
  });

  test("a two-round effect gained on the bench in round 1 runs two full rounds from round 5", async () => {
    const { gm, a } = await sitDown({ version });
    await gm.addEffect("A2", POISON, 2);
    expect(await a.effect("A2", "Poison")).toEqual(PAUSED);
    await passRounds(gm, 4);
    await a.api("tapOut", "A1");
    await passRounds(gm, 1);
    expect(await a.effect("A2", "Poison")).toEqual(running(1));
    await passRounds(gm, 1);
    expect(await a.effect("A2", "Poison")).toBeNull();
  });

  test("a switch that ends the round costs neither the leaver nor the newcomer a round", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("G2", POISON, 1);
    await gm.addEffect("G3", POISON, 1);
    for (let turn = 0; turn < 3; turn += 1) await gm.combat("nextTurn");
    await gm.api("switchOut", "G2", "G3");
    expect([await gm.turn(), await gm.effect("G2", "Poison"), await gm.effect("G3", "Poison")]).toEqual([
      "2:A1",
      PAUSED,
      running(1),
    ]);
  });

  test("stepping a round back and forward again leaves durations as after one advance", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("A1", POISON, 3);
    await gm.addEffect("A2", POISON, 3);
    for (const step of ["nextRound", "previousRound", "nextRound"]) await gm.combat(step);
    expect(await gm.effect("A1", "Poison")).toEqual(running(2));
    await gm.api("tapOut", "A1");
    expect(await gm.effect("A2", "Poison")).toEqual(running(3));
  });

  test("an effect timed in seconds keeps its seconds", async () => {
    const { gm } = await sitDown({ version });
    const duration = version >= 14 ? { value: 60, units: "seconds" } : { seconds: 60 };
    await gm.addEffect("A1", { ...POISON, duration });
    await gm.run(async () => void (await game.time.advance(20)));
    await gm.api("tapOut", "A1");
    await gm.run(async () => void (await game.time.advance(600)));
    await gm.combat("delete");
    expect(await gm.run(() => actor("A1").effects.getName("Poison").duration.remaining)).toBe(40);
  });

  test("a blessing, a sleep and an effect that was off all stay as they are", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("A2", { name: "Rage", statuses: ["battle-rage"] });
    await gm.addEffect("A2", { name: "Off", disabled: true });
    await gm.addEffect("A2", { name: "Sleep", statuses: ["sleep"] });
    const disabled = () => gm.run(() => actor("A2").effects.map((effect) => effect.disabled));
    expect(await disabled()).toEqual([false, true, false]);
    await gm.combat("delete");
    expect(await disabled()).toEqual([false, true, false]);
  });

  test("a paused effect that the GM switches back on runs, with its time", async () => {
    const { gm } = await sitDown({ version });
    await gm.addEffect("A2", POISON, 3);
    await gm.run(async () => void (await actor("A2").effects.getName("Poison").update({ disabled: false })));
    expect(await gm.effect("A2", "Poison")).toEqual(running(3));
  });

  test("rounds left at the end of one fight are all there in the next", async () => {
    const { gm } = await sitDown({ version });
    await passRounds(gm, 5);
    await gm.addEffect("A1", POISON, 2);
    await gm.api("tapOut", "A1");
    await gm.combat("delete");
    expect((await gm.effect("A1", "Poison")).disabled).toBe(false);
    await gm.run(async () => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const { id: tokenId, actorId } = canvas.scene.tokens.getName("A1");
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId, actorId, sceneId: canvas.scene.id, initiative: 1 },
      ]);
      await combat.startCombat();
    });
    expect(await gm.effect("A1", "Poison")).toEqual(running(2));
    expect(await gm.run(() => actor("A1").effects.getName("Poison").flags.tact)).toEqual({});
  });

  test("someone removed from the fight takes their conditions with them", async () => {
    const { gm, join } = await sitDown({ version });
    await gm.addEffect("A2", POISON, 3);
    await (await join("Assistant GM")).send({ type: "remove", character: "A2" });
    expect((await gm.effect("A2", "Poison")).disabled).toBe(false);
  });
});

test("on 14, a latecomer's blessing counts from their arrival, not from the opening of the slot that they take", async () => {
  const { gm } = await sitDown({ cast: castWith({ A2: { late: true } }) });
  await passRounds(gm, 4);
  await gm.addEffect("A2", { name: "Rage", statuses: ["battle-rage"], start: { time: 0 } }, 3);
  await addToEncounter(gm, "A2");
  await passRounds(gm, 1);
  await gm.api("switchOut", "A1", "A2");
  expect(await gm.effect("A2", "Rage")).toEqual(running(2));
});

test("on 14, an effect that was made while another encounter was in view loses none of that encounter's rounds", async () => {
  const { gm, a } = await sitDown({ cast: castWith({}, { name: "H1", copyOf: "Goblin", late: true }) });
  await gm.run(newEncounter, { H1: 1 });
  const start = await gm.run(async () => ActiveEffect.getEffectStart(await game.combats.contents[1].startCombat()));
  await gm.addEffect("A1", { name: "Poison", start }, 5);
  await gm.run(async (id) => void (await game.combats.get(id).nextRound()), start.combat);
  await a.api("tapOut", "A1");
  expect(await gm.run(() => actor("A1").effects.getName("Poison").flags.tact.paused.lengths)).toEqual([
    { units: "rounds", value: 5 },
  ]);
});
