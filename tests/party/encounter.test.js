/* global actor */
import { expect, test } from "vitest";
import { castWith, sitDown } from "../support/table.js";
import { windowOf } from "../ui/support.js";

const stray = (name, more) => ({ name, type: "Player", ...more });

async function openOnEncounter(options) {
  const table = await sitDown(options);
  await table.gm.api("openSeating");
  return { ...table, board: windowOf(table.gm, "tact-seating") };
}

const owns = (user, name) => user.run((name) => actor(name).isOwner, name);

test("a deal evens out the rosters of those online, and gives ownership only when asked", async () => {
  const { gm, a, b, board } = await openOnEncounter({
    begin: false,
    cast: castWith({}, stray("P1"), stray("P2"), stray("P3")),
  });
  await board.press("Deal the unassigned (3)");
  expect(await board.rosters()).toMatchObject({
    "Player 1": ["A1", "A2", "A3", "P2"],
    "Player 2": ["B1", "B2", "P1", "P3"],
  });
  expect(await owns(a, "P2")).toBe(false);
  expect(await board.text()).toContain("Player 2 does not own, and so cannot move or roll for: 2.");
  await board.press("Give ownership");
  expect([await owns(a, "P2"), await owns(b, "P1"), await owns(b, "P2")]).toEqual([true, false, false]);

  const planned = await board.rosters();
  await gm.combat("startCombat");
  expect(await board.rosters()).toEqual(planned);
});

test("a player who joins late is dealt in mid-fight from tokens on the map, and warned of having one", async () => {
  const { gm, join, board } = await openOnEncounter({ cast: castWith({}, stray("P1", { late: true })) });
  const late = await join("Player 3");
  await board.press("Add them");
  await board.set("tact-grant", true);
  await board.press("Deal the unassigned (1)");
  expect([await gm.standing("P1"), await owns(late, "P1")]).toEqual(["active", true]);
  expect(await board.text()).toContain("Player 3 has only one character, who can never tap out");
});

test.each([
  ["it is given back", ({ board }) => board.press("Give A3 back to Player 1")],
  ["it is undone", ({ gm }) => gm.api("undo")],
  ["the fight ends", ({ gm }) => gm.combat("delete")],
])("the ownership that comes with a loan lasts until %s", async (_, endLoan) => {
  const table = await openOnEncounter();
  const { gm, a, b, board } = table;
  for (const tick of ["tact-grant", "tact-loan", "Select A3"]) await board.set(tick, true);
  await board.press("Move the ticked to Player 2");
  expect([(await board.rosters())["Player 2"], await owns(b, "A3")]).toEqual([["B1", "B2", "A3"], true]);
  await endLoan(table);
  expect([await owns(a, "A3"), await owns(b, "A3")]).toEqual([true, false]);
  expect(await gm.run(() => game.settings.get("tact", "seating").actors.map(({ seat }) => seat))).toEqual([null]);
});

test("foe order, foe slots and a boss's Door are set before Begin, and hold in the fight", async () => {
  const { gm, board } = await openOnEncounter({ begin: false });
  for (const label of ["Move G3 earlier", "Move G1 later", "One foe slot fewer", "Death's Door for G3"]) {
    await board.press(label);
  }
  expect((await board.rosters()).Foes).toEqual(["G3", "G1", "G2"]);
  await gm.combat("startCombat");
  await gm.api("hit", "G3", 9);
  expect([await gm.standing("G3"), await gm.standing("G1")]).toEqual(["active", "passive"]);
  await board.press("One foe slot more");
  expect(await gm.standing("G1")).toBe("active");
});

test("it follows a player's own changes, and shows the party alone when the encounter is gone", async () => {
  const { gm, a, board } = await openOnEncounter();
  await a.send({ type: "reorder", seat: await a.run(() => game.user.id), order: ["A3"] });
  await a.api("tapOut", "A1");
  expect(await board.text()).toMatch(/A3 Active.*A1 Tapped out/);
  await gm.combat("delete");
  expect(await board.rosters()).toEqual({ "Player 1": ["A1", "A2", "A3"], "Player 2": ["B1", "B2"] });
});

test("the referee refuses players, unknown seats and characters, and a deal to nobody, and writes nothing", async () => {
  const { a, join, writesDuring } = await sitDown();
  const assistant = await join("Assistant GM");
  const terms = { characters: ["B2"], grant: true, loan: false };
  const seat = await a.run(() => game.user.id);
  const writes = await writesDuring(async () => {
    for (const [user, command, reason] of [
      [a, { type: "move", ...terms, seat }, "gmOnly"],
      [assistant, { type: "move", ...terms, seat: "nobody" }, "noSuchSeat"],
      [assistant, { type: "move", ...terms, seat, characters: ["B2", "a ghost"] }, "notInFight"],
      [assistant, { type: "deal", ...terms, seats: [] }, "nobodyToDealTo"],
      [assistant, { type: "deal", ...terms }, "malformedCommand"],
    ]) {
      expect(await user.send(command, "seating")).toMatchObject({ reason });
    }
  });
  expect(writes).toEqual([]);
});
