/* global token, tact, heard */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";

const listen = (user) =>
  user.run(() => {
    globalThis.heard = [];
    for (const type of ["began", "tappedOut", "switchedOut", "steppedIn", "hit", "died", "ended"]) {
      Hooks.on(`tact.${type}`, ({ character }) =>
        heard.push([type, fromUuidSync(character ?? "")?.name].join(" ").trim()),
      );
    }
  });

test("a character is a TokenDocument, a Token or a UUID, and anything else is refused by name", async () => {
  const { a } = await sitDown();
  const standings = () => [token("A1"), token("A1").object, token("A1").uuid, null, 7, "nobody"].map(tact.standing);
  expect(await a.run(standings)).toEqual(["active", "active", "active", null, null, null]);
  expect(await a.run(() => Promise.all([tact.tapOut(), tact.tapOut("nobody"), tact.switchOut(token("A1"))]))).toEqual(
    ["notACharacter", "notInFight", "malformedCommand"].map((reason) => ({ ok: false, reason })),
  );
});

test("a macro can find a player's Active character and read their roster", async () => {
  const { a } = await sitDown();
  await a.api("tapOut", "A1", "A3");
  expect(await a.run(() => fromUuidSync(tact.activeCharacter()).name)).toBe("A3");
  expect((await a.api("roster", "A1")).map(({ standing }) => standing)).toEqual(["tapped", "passive", "active"]);
  expect(await a.api("roster", "G1")).toHaveLength(2);
});

test("a Tap-Out waits for the GM's threat, and can be withdrawn", async () => {
  const { gm, a } = await sitDown();
  await gm.api("threaten", "A1", "B1");
  await a.api("tapOut", "A1");
  await a.api("withdraw", "A1");
  await a.api("tapOut", "A1");
  expect(await a.standing("A1")).toBe("active");
  await gm.api("hit", "A1", 1);
  expect([await a.standing("A1"), await a.hp("A1")]).toEqual(["tapped", 3]);
});

test("each event calls its hook once on every client, and a reload calls none", async () => {
  const { join, gm, a, b } = await sitDown({ begin: false });
  for (const user of [gm, b]) await listen(user);
  await gm.combat("startCombat");
  await gm.damage("A1", 1);
  await a.api("tapOut", "A1");
  await join("Assistant GM");
  await gm.combat("delete");
  for (const user of [gm, b]) {
    expect(await user.run(() => heard)).toEqual(["began", "hit A1", "tappedOut A1", "steppedIn A2", "ended"]);
  }
});

test.each([
  ["its token", { token: { hidden: true } }],
  ["its row", { row: { hidden: true } }],
])("a foe hidden by %s never steps in, and neither the API, a hook nor a card betrays it", async (_how, G3) => {
  const { gm, a } = await sitDown({ cast: castWith({ G3 }) });
  await listen(a);
  expect([await a.standing("G3"), await a.api("tapOut", "G3")]).toEqual([null, { ok: false, reason: "notInFight" }]);
  await gm.damage("G1", 9);
  expect(await gm.rows()).toEqual(["A1", "B1", "G2"]);
  await gm.api("tapOut", "G2", "G3");
  expect(
    await a.run(() => [heard, game.combat.turns.filter(({ visible }) => visible).map(({ name }) => name)]),
  ).toEqual([
    ["hit G1", "died G1", "tappedOut G2"],
    ["A1", "B1"],
  ]);
  expect(JSON.stringify(await a.cards())).not.toContain("G3");
  expect(await gm.cards()).toContainEqual({
    text: expect.stringContaining("G3 steps in."),
    rolls: [],
    whispered: true,
  });
});

test("a hidden foe that is revealed fills a free slot", async () => {
  const { gm } = await sitDown({ cast: castWith({ G3: { token: { hidden: true }, row: { hidden: true } } }) });
  await gm.damage("G1", 9);
  await gm.run(async () => void (await token("G3").update({ hidden: false })));
  expect(await gm.rows()).toEqual(["A1", "G3", "B1", "G2"]);
});

test("a foe hidden by its row alone bears no marker for a player, and keeps their target", async () => {
  const { gm, a } = await sitDown({ cast: castWith({ G3: { row: { hidden: true } } }) });
  await a.run(() => token("G3").object.setTarget(true));
  const seen = () => [token("G3").object.children.length, token("A2").object.children.length, game.user.targets.size];
  expect([await a.run(seen), await gm.run(seen)]).toEqual([
    [0, 1, 1],
    [1, 1, 0],
  ]);
});
