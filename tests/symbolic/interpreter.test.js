import { expect, test } from "vitest";
import { List } from "./collections.js";
import { interpret } from "./interpreter.js";
import { Layout } from "./layout.js";
import { overlap } from "./sets.js";
import { casesOf, Fields, UNSET } from "./values.js";

const VALUES = [0, 1, 2, null];
const layout = new Layout(
  [],
  ["a", "b", "c"].map((name) => [name, VALUES]),
);
const STATES = VALUES.flatMap((a) => VALUES.flatMap((b) => VALUES.map((c) => ({ a, b, c }))));

/** What a value is in one state. */
function settled(value, state) {
  const [each] = [...casesOf(value)].find(([, where]) => overlap(where, state));
  if (each instanceof List)
    return each.cells.filter(({ where }) => overlap(where, state)).map((cell) => settled(cell.value, state));
  if (!(each instanceof Fields)) return each;
  const entries = [...each.values].map(([key, field]) => [key, settled(field, state)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== UNSET));
}

const runEverywhere = (body) =>
  interpret(`function f({ a, b, c }) { ${body} }`)("f", [layout.anyState(layout.everyState())]);

function runOnce(body, state) {
  try {
    return new Function("{ a, b, c }", body)(state);
  } catch {
    return "thrown";
  }
}

test.each([
  "return [a + b, a - c, -a, !b, a < b, a >= c, a === b, b !== c, `${a} ${b}`, Math.max(a, b), Number(a > c)]",
  "return [a && b, a || b, a ?? c, a ? b : c, (a, void b)]",
  "if (a) { if (b) return 1; c += 5; } else if (c) return; return c",
  "let sum = 0; for (let i = 0; i < a + b; i += 1) { if (i === c) continue; if (sum > 2) break; sum += i } return sum",
  "let laps = 0; do laps += 1; while (laps < a); while (laps < b + c) laps += 2; return laps",
  "for (const x of [a, b, c]) { if (x === null) continue; if (x === 2) break; if (x) return x } return 'none'",
  "switch (a) { case 0: b = 7; case 1: c = b; break; case 2: return b; default: c = 9 } return c",
  "if (a === b) throw new Error(); return (c ? { x: 1 } : null).x",
  "const [x, y] = [{ n: 0 }, { n: 0 }]; (a ? x : y).n = 1; if (b) (c ? x : y).n += 2; return [x, y]",
  "const o = { x: 1, ...(a && { x: 2, y: b }), [c]: 3 }; return [o, 'y' in o, o.y, Object.assign({ y: 5 }, o)]",
  "const { x = b, ...rest } = a ? { x: c, y: 1 } : { z: 2 }; const [p, q = 9, ...r] = [a, b, c].filter(Boolean); return [x, rest, p, q, r]",
  "const o = a ? { inner: b ? { f: () => c } : null } : undefined; return [o?.inner?.f(), o?.missing?.()]",
  "let n = 0; const count = () => (n += 1); a && count(); b || count(); c ?? count(); return n",
  "const g = function* () { if (a) yield a; if (b === 1) return; yield* [b, c] }; return [...g()]",
  "const l = [a, b, c].filter((x) => x !== null); return [l.length, l[1], l[a ?? 0], l.at(-1), l.slice(1), l.slice(-2, b ?? 3)]",
  "const l = [a, b, c].filter(Boolean); return [l.find((x) => x > 1), l.findIndex((x) => x === c), l.indexOf(1), l.includes(b)]",
  "const l = [a, b, c].filter(Boolean); return [l.some((x) => x > 1), l.every((x, i) => x > i), l.map((x, i) => x + i)]",
  "return [a, b, c].flatMap((x) => (x === 2 ? [x, a] : (x ?? [])))",
  "const l = [1]; if (a) l.push(b, ...[c]); const first = b ? l.shift() : 0; return [first, c ? l.splice(0) : [], l]",
  "const l = [a, b, c].map((x, i) => ({ x, i })).filter(({ x }) => x !== null); return l.sort((p, q) => p.x - q.x)",
  "const s = new Set([a, b]); if (c) s.add(c); return [[...s], s.size, s.has(1)]",
  "const m = new Map([[a, 1]]); m.set(b, 2); const had = c && m.delete(c); if (!a) m.set(c, 3); return [[...m], had, m.get(1), m.has(0)]",
])("in every state at once, as Node in each: %s", (body) => {
  const { value, thrown } = runEverywhere(body);
  const inState = (state) => (overlap(thrown, state) ? "thrown" : settled(value, state));
  // -0 is a key of a Map no different from 0, and the rules never tell them apart.
  const plainly = (result) => JSON.stringify(result, (_, each) => each ?? String(each));
  expect(STATES.map((state) => JSON.parse(plainly(inState(layout.just(state)))))).toEqual(
    STATES.map((state) => JSON.parse(plainly(runOnce(body, state)))),
  );
});

test("a state that never leaves a loop counts as having thrown", () => {
  const { thrown } = runEverywhere("while (a === 2);");
  expect(STATES.filter((state) => overlap(thrown, layout.just(state)))).toEqual(STATES.filter(({ a }) => a === 2));
});

test.each([
  "try {} finally {}",
  "return a * b",
  "return [a].reverse()",
  "return Date",
  "return Math.round(a)",
  "return Math.max(...[a])",
])("what it does not know is refused, not guessed: %s", (body) => {
  expect(() => runEverywhere(body)).toThrow("is not supported");
});
