import { expect, test } from "vitest";
import { castWith } from "../../support/table.js";
import { describeOnEachSystem } from "../../support/systems.js";
import { windowOf } from "../../ui/support.js";
import { isCurrent, sitDownTo } from "./support.js";

const CLOCK = ["enableDeathClock"];

/** Whose bodies the chat offers to roll. */
const offers = (user) =>
  user.run(() =>
    game.messages
      .filter(({ content }) => content.includes('data-action="rollTheBody"'))
      .map(({ speaker }) => game.actors.get(speaker.actor).name),
  );

/** Presses the button on the latest such card, as it is drawn for this user. */
const pressRollTheBody = (user) =>
  user.run(async () => {
    const card = game.messages.contents.findLast(({ content }) => content.includes("rollTheBody"));
    (await card.renderHTML()).querySelector('[data-action="rollTheBody"]').click();
  });

async function oweARoll(gm, name) {
  await gm.damage(name, 4);
  await gm.api("stand", name);
  await gm.damage(name, 1);
  await gm.fixDice(20);
}

describeOnEachSystem((system) => {
  test("a death at the Door or by the skull is offered Roll the Body once, and not after Undo", async () => {
    const { gm, a, join } = await sitDownTo(system, { on: CLOCK });
    await join("Assistant GM");
    await oweARoll(gm, "A1");
    await a.api("rollDeathsDoor", "A1");
    await gm.status("B1", "dead");
    await gm.status("G1", "dead");
    expect(await offers(a)).toEqual(["A1", "B1"]);
    await gm.api("undo");
    await gm.api("undo");
    expect([await gm.standing("B1"), await offers(a)]).toEqual(["active", ["A1"]]);

    await gm.fixDice(2);
    await pressRollTheBody(gm);
    expect([await gm.hp("A1"), await gm.statuses("A1"), await offers(a)]).toEqual([1, ["groggy"], []]);
  });

  test("so is a death by the roll at the fight's end, and the reports follow a recovery", async () => {
    const { gm, a } = await sitDownTo(system, { on: CLOCK });
    const summary = async () => (await a.cards()).find(({ text }) => text.startsWith("The fight ended")).text;
    await oweARoll(gm, "A1");
    await gm.endFight();
    expect([await offers(a), await summary()]).toEqual([["A1"], expect.stringContaining("A1 Died.")]);
    await gm.fixDice(2);
    await pressRollTheBody(gm);
    expect([await gm.hp("A1"), await summary()]).toEqual([1, expect.stringContaining("A1 Fell, but is alive")]);
  });

  test("a fall with no Door is the clock's: it offers the roll itself, or leaves them bleeding, to be tended", async () => {
    const cast = castWith({ B1: { level: 2 } });
    const { gm } = await sitDownTo(system, { cast, on: CLOCK, settings: { "tact.door": "nobody" } });
    await gm.damage("A1", 6);
    await gm.damage("B1", 6);
    await gm.endFight();
    expect(await offers(gm)).toEqual(["A1"]);
    expect((await gm.cards()).at(-1).text).toContain("A1 Died. B1 Fell. Bleeding out, with 2 rounds left.");
    await windowOf(gm, "tact-aftermath").press("Tend all");
    expect([await gm.hp("B1"), await gm.statuses("B1"), await gm.stamina("B1")]).toEqual([1, [], [10, 10]]);
  });

  test("nothing is offered where DCC would not offer it, with the Death Clock off", async () => {
    const { gm } = await sitDownTo(system);
    await gm.status("A1", "dead");
    expect([await gm.standing("A1"), await offers(gm)]).toEqual(["dead", []]);
  });
}, isCurrent);
