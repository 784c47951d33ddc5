/* global actor, tact, token */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";
import { windowOf } from "../ui/support.js";
import { openBoard, partyOf, sendToParty, startFight, userId } from "./support.js";

const MARKUP = "<img src=x> @UUID[Actor.x]";

test("an absent player's characters sit out of any encounter, or are lent, also in the middle of a fight", async () => {
  const { gm, a, b, board } = await openBoard();
  const ownsB1 = () => a.run(() => actor("B1").isOwner);
  await board.press("Player 2 is absent");
  await gm.nextFight();
  expect(await Promise.all(["B1", "G1", "G2"].map(gm.standing))).toEqual(["passive", "active", "passive"]);

  await board.set("While Player 2 is absent", await userId(a));
  expect([(await board.rosters())["Player 1"], await ownsB1()]).toEqual([["A1", "A2", "A3", "B1", "B2"], true]);
  await gm.combat("delete");
  await startFight(gm, "G1");
  expect([await gm.standing("A1"), await gm.standing("B1"), await ownsB1()]).toEqual(["active", "passive", true]);

  await board.press("Player 2 is absent");
  expect([await b.api("activeCharacter"), await ownsB1()]).toEqual([await b.run(() => token("B1").uuid), false]);
});

test("a player orders only their own, and sees no foe, note or standing order of another's", async () => {
  const { gm, a, board } = await openBoard();
  await board.set("Select B1", true);
  await board.set("A note on B1", "Cursed");
  await gm.run(() => actor("B1").setFlag("tact", "orders", { format: 1, kind: "stand" }).then(Boolean));
  await a.api("openParty");
  const mine = windowOf(a, "tact-seating");
  await mine.press("Move A2 earlier");
  await expect(mine.press("Move B2 earlier")).rejects.toThrow("is not in the window");
  expect(await sendToParty(a, { type: "order", seat: "Player 2", order: ["B2", "B1"] })).toMatchObject({
    reason: "notYours",
  });

  await startFight(gm, "G1");
  expect(await mine.rosters()).toEqual({ "Player 1": ["A2", "A1", "A3"], "Player 2": ["B1", "B2"] });
  const secrets = (user) =>
    user.run(() => {
      const board = document.getElementById("tact-seating");
      return [board.textContent.includes("Cursed"), board.querySelector(".fa-scroll") !== null];
    });
  expect([await secrets(gm), await secrets(a)]).toEqual([
    [true, true],
    [false, false],
  ]);

  const looked = await a.run(() => {
    const pans = [];
    Hooks.on("canvasPan", (_canvas, { x }) => pans.push(x));
    document.querySelector('[aria-label="Find A3 on the map"]').click();
    return [pans, canvas.tokens.controlled.map(({ name }) => name)];
  });
  expect(looked).toEqual([[250], ["A3"]]);
  await mine.press("A1");
  expect(await a.run(() => actor("A1").sheet.rendered)).toBe(true);
});

test("a deleted actor or user leaves a gap, and a death between fights a grave whose names stay text", async () => {
  const { gm, board } = await openBoard({ cast: castWith({}, { name: "C1", player: "Player 3" }) });
  await board.set("Select A3", true);
  await board.press("tact-ticked-reserve");
  await gm.update("B1", { name: MARKUP });
  await gm.status("B1", "dead");
  await gm.run(async () => {
    for (const name of ["A2", "B1"]) await actor(name).delete();
    await game.users.getName("Player 3").delete();
  });
  expect(await board.text()).toMatch(/C1.*Their player has left the world.*A2.*This actor has been deleted/);
  expect(await partyOf(gm)).toEqual({
    A1: "Player 1 ready",
    A3: "Player 1 reserve",
    B2: "Player 2 ready",
    C1: "undefined ready",
  });
  await board.press("Remove from the party");
  expect((await board.rosters())["Player 1"]).toEqual(["A1"]);

  await board.press("Graveyard (1)");
  await board.set(`What killed ${MARKUP}?`, "a <b>pit</b>");
  expect(await board.text()).toContain(`${MARKUP} Player 2 Killed by a <b>pit</b>`);
  await board.press("Save as a journal for the table");
  const page = await gm.run(() => game.journal.contents[0].pages.contents[0].text.content);
  expect(page).not.toMatch(/<img|<b>|@UUID\[/);
  await gm.run(() => game.journal.contents[0].pages.contents[0].update({ "text.content": "Mine" }).then(Boolean));
  await board.press("Update the journal");
  expect(await gm.run(() => game.journal.map(({ pages }) => pages.map(({ text }) => text.content)))).toEqual([
    ["Mine"],
  ]);
});

test("a Party token in an encounter brings its members, placed around it, in its stead", async () => {
  const cast = castWith({}, { name: "Mob", type: "Party", items: [], token: { x: 800, y: 800 } });
  const { gm } = await sitDown({ begin: false, cast: cast.map((each) => ({ ...each, late: Boolean(each.player) })) });
  await gm.run(async () => {
    const { id } = await Actor.create({ name: "Stranger", type: "Player" });
    await actor("Mob").setFlag("dcc", "partyMembers", [{ id }]);
    await token("A1").delete();
    await tact.openParty();
  });
  await windowOf(gm, "tact-seating").press("Start a fight");
  expect(await gm.run(() => [game.combats.size, game.combat.round])).toEqual([1, 1]);
  expect([await gm.standing("A1"), await gm.standing("Stranger"), (await gm.rows()).includes("Mob")]).toEqual([
    "active",
    "passive",
    false,
  ]);
  expect(await gm.run(() => Math.hypot(token("A1").x - 800, token("A1").y - 800))).toBe(100);
});
