import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { end } from "../../../src/rules/tact/ending";
import { FightEvent } from "../../../src/rules/tact/events";
import { Fight } from "../../../src/rules/tact/fight";
import { check, play } from "../../../src/rules/tact/play";
import { Step } from "../../../src/rules/tact/steps";
import { afterMove, checkEnding, proposals } from "./support/moves";
import { playOut, randomFights } from "./support/random-fights";
import { GM, player, withDice } from "./support/world";

/** For a longer search: FIGHTS=5000 SEED=2 npx vitest run tests/rules/tact/properties --testTimeout=0 */
const settings = { numRuns: Number(process.env.FIGHTS ?? 25), seed: Number(process.env.SEED ?? 1) };
const inAnyFight = (property) => fc.assert(fc.property(randomFights, property), settings);
const anyMoves = (game, watch?) => playOut(game, { withOverrides: true, watch });

test("the invariants hold at larger tables, wherever the fight ends", () => {
  inAnyFight((game) => {
    for (const { after, d20 } of playOut(game)) expect(() => checkEnding(after, d20)).not.toThrow();
  });
});

test("whatever the GM does, every result can be stored and read back unchanged", () => {
  const Result = v.object({ fight: Fight, events: v.array(FightEvent), steps: v.array(Step) });
  inAnyFight((game) => {
    const watch = ({ fight, events, steps }) => {
      const stored = JSON.parse(JSON.stringify({ fight, events, steps }));
      expect(v.parse(Result, stored)).toEqual({ fight, events, steps });
    };
    Array.from(anyMoves(game, watch));
  });
});

test("playing and ending leave their arguments untouched", () => {
  inAnyFight((game) => {
    const watch = ({ before, command, by }) => {
      const given = [before, command, by, Array(200).fill(5)];
      const copy = structuredClone(given);
      play(...given);
      end(before, [], given[3]);
      expect(given).toEqual(copy);
    };
    Array.from(anyMoves(game, watch));
  });
});

test("a button's check agrees with the referee, for the GM and for players", () => {
  inAnyFight((game) => {
    const world = [...anyMoves(game)].at(-1)?.after;
    for (const character of world?.fight.characters ?? []) {
      for (const command of proposals(world, character)) {
        if (command.type === "deleteToken") continue;
        for (const by of [GM, player("p1")]) {
          const { kind, reason, warnings } = withDice(
            (dice) => play(world, command, by, dice),
            () => 5,
          );
          expect(check(world, command, by)).toEqual(kind === "made" ? { ok: true, warnings } : { ok: false, reason });
        }
      }
    }
  });
});

test("a second look changes nothing", () => {
  inAnyFight((game) => {
    for (const { after } of anyMoves(game)) {
      const nothing = {
        kind: "made",
        fight: after.fight,
        snapshot: after.snapshot,
        steps: [],
        events: [],
        warnings: [],
      };
      expect(play(after, { type: "sync" }, GM)).toEqual(nothing);
    }
  });
});

/** A slot that an undone action opened stays on record, empty, so that it keeps its initiative. */
const stateOf = ({
  fight: { characters, slots, extraFoeSlots, acted, beaten, morale = null, surprised = null },
  snapshot,
}) => ({
  ...{ characters, extraFoeSlots, acted, beaten, morale, surprised, snapshot },
  slots: slots.filter(({ occupant }) => occupant).map(({ id, occupant, freePick }) => ({ id, occupant, freePick })),
});

const OUTSIDE_THE_RULES = ["nextTurn", "deleteToken", "undo"];

test("undo is the exact inverse of an action, over the fight, the sheets, ownership and remembered seats", () => {
  inAnyFight((game) => {
    for (const { before, move, after, d20 } of anyMoves(game)) {
      if (OUTSIDE_THE_RULES.includes(move.type)) continue;
      // The end of a turn can set off more, which is recorded as an action of its own.
      let world = after;
      const isNew = (action) => action && !before.fight.history.includes(action);
      while (isNew(world.fight.history.at(-1))) world = afterMove(world, { type: "undo" }, d20, { lawful: false });
      if (world !== after) expect(stateOf(world), JSON.stringify(move)).toEqual(stateOf(before));
    }
  });
});
