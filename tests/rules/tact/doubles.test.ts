import { expect, test } from "vitest";
import { check } from "../../../src/rules/tact/play";
import { fight } from "./support/builder";
import { player } from "./support/world";

const actorStates = { farmer: { actor: "farmer" }, copy: { actor: "farmer" } };

test("a second token of the same character is no spare", () => {
  const table = fight({ seats: [["farmer", "copy", "cooper"]], foes: ["beastman"], actorStates });
  const switchOut = { type: "switchOut", character: "farmer", replacement: "copy" };
  expect(check(table, switchOut, player("p1"))).toEqual({ ok: false, reason: "replacementGone" });
  expect(table.tapOut("farmer").standing("cooper")).toBe("active");
  expect(check(table, { type: "tapOut", character: "cooper" }, player("p1"))).toEqual({
    ok: false,
    reason: "finalCharacter",
  });
});

test("only the token's own actor makes it a double, and a third token is one too", () => {
  const actors = { ...actorStates, third: { actor: "farmer" }, cooper: { actor: "cooper" } };
  const table = fight({ seats: [["farmer", "copy", "third", "cooper"]], foes: ["beastman"], actorStates: actors });
  expect(table.tapOut("farmer").order()).toEqual(["cooper", "beastman"]);
});

test("the GM's linked tokens of one actor each take their turn to step in", () => {
  const table = fight({ seats: [["cooper"]], foes: ["farmer", "copy"], actorStates });
  expect(table.tapOut("farmer").standing("copy")).toBe("active");
});
