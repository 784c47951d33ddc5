import * as v from "valibot";
import { expect, test } from "vitest";
import { EventLog, appendEvents, KEPT_EVENTS } from "../../../src/rules/tact/event-log";

const events = (...types) => types.map((type) => ({ type, character: "farmer" }));

test("the annals keep what a chronicle would tell, with its round", () => {
  const memorable = events("died", "tappedOut", "incapacitated", "rolled", "undone");
  const annals = appendEvents([], 3, [...events("hit", "switchedOut"), ...memorable]);
  expect(annals).toEqual(memorable.map((event) => ({ round: 3, event })));
});

test("past the limit the oldest are dropped, so they can always be read back", () => {
  const full = appendEvents([], 1, events(...Array(KEPT_EVENTS).fill("died")));
  const annals = v.parse(EventLog, appendEvents(full, 2, events("tappedOut")));
  expect([annals.length, annals.at(-1).round]).toEqual([KEPT_EVENTS, 2]);
});
