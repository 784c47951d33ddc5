import { expect, test } from "vitest";
import type { Entry } from "../../../src/rules/tact/entries";
import { entry, id, ids, Table } from "./table";

const fight = (aftermath: string, kind: Entry["fate"]["kind"], more: Partial<Entry> = {}) => ({
  id: aftermath,
  entries: [entry("a1", { fate: { kind, die: null, words: "" }, ...more })],
});

const FATE = { actor: id("a1"), aftermath: "first", note: null };

test("the captured stay away after their Aftermath is gone, until the GM frees them", () => {
  const table = new Table();
  table.aftermaths = [fight("first", "captured")];
  expect(table.marchers()).not.toContain("a1");
  table.aftermaths = [];
  expect(table.state("a1")).toBe("away");
  table.play({ type: "clearMark", ...FATE });
  expect(table.state("a1")).toBe("ready");
});

test("someone who is made ready is not captured again by the same Aftermath", () => {
  const table = new Table();
  table.aftermaths = [fight("first", "captured")];
  table.play({ type: "availability", actors: ids("a1"), state: "ready" });
  expect([table.state("a1"), table.play({ type: "clearMark", ...FATE })]).toEqual(["ready", "markGone"]);
});

test("a fate that is changed in the Aftermath is changed on the board", () => {
  const table = new Table();
  const states = (["fled", "hid", "captured", null] as const).map((kind) => {
    table.aftermaths = [fight("first", kind)];
    table.play({ type: "sync" });
    return table.state("a1");
  });
  expect([states, table.member("a1")?.record.marks]).toEqual([["away", "ready", "away", "ready"], undefined]);
});

test("an old capture does not keep out someone who has fought since", () => {
  const table = new Table();
  table.aftermaths = [fight("first", "captured"), fight("second", null)];
  expect(table.state("a1")).toBe("ready");
});

test("a fate changes the sheet only when accepted, once, and by the GM's own numbers", () => {
  const table = new Table();
  table.aftermaths = [fight("first", "maimed")];
  table.play({ type: "sync" });
  expect(table.writes).toEqual([]);
  expect(table.play({ type: "acceptFate", ...FATE, values: [{ path: "hp", to: 99 }] })).toBe("notSuggested");
  const accept = { type: "acceptFate", ...FATE, values: [{ path: "agility", to: 7 }] } as const;
  table.play(accept);
  expect(table.writes).toEqual([{ kind: "add", actor: id("a1"), amounts: [{ path: "agility", by: -3 }] }]);
  expect(table.play(accept)).toBe("changeAccepted");
});

test("a note from a fight lasts until it is waived", () => {
  const table = new Table();
  const notes = (waived: boolean) => {
    table.aftermaths = [fight("first", null, { conditions: [{ name: "Fort at dawn", effect: null, waived }] })];
    table.play({ type: "sync" });
    return table.member("a1")?.record.marks?.flatMap(({ words, cleared }) => (cleared ? [] : words));
  };
  expect([notes(false), notes(true)]).toEqual([["Fort at dawn"], []]);
});
