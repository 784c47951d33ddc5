import { expect, test } from "vitest";
import { melee, skirmish } from "./support/builder";

const BOSS = { role: { kind: "boss" } };
const held = (wave = 1) => ({ role: { kind: "held", wave } });
const at = (x, scene = "cave") => ({ position: { scene, x, y: 0, elevation: 0 } });
const mark = (table, characters, { role }) => table.send({ type: "setRole", characters, role });
const release = (table, ...characters) => mark(table, characters, { role: null });

test("a boss opens the fight in one of the GM's slots, wherever it is listed", () => {
  expect(melee({ actorStates: { shaman: BOSS } }).order()).toEqual(["farmer", "elf", "beastman", "shaman"]);
});

test("a boss that is marked in mid-fight pulls nobody out, and is the next to step in", () => {
  const table = mark(skirmish({ foes: ["beastman", "brute", "shaman"] }), ["shaman"], BOSS);
  expect(table.order()).toEqual(["farmer", "beastman"]);
  expect(table.kill("beastman").order()).toEqual(["farmer", "shaman"]);
});

test("a hidden boss waits until it is revealed", () => {
  const table = skirmish({ actorStates: { brute: { ...BOSS, hidden: true } } });
  expect(table.kill("beastman").order()).toEqual(["farmer"]);
  expect(table.set("brute", { hidden: false }).standing("brute")).toBe("active");
});

test("a held foe leaves a slot empty, and fills it when released", () => {
  const table = melee({ actorStates: { brute: held(), shaman: held() } });
  expect(table.order()).toEqual(["farmer", "elf", "beastman"]);
  expect(release(table, "brute", "shaman").news()).toEqual(["steppedIn brute"]);
  expect(table.undo().order()).toEqual(["farmer", "elf", "beastman"]);
  expect(table.body("shaman")).toMatchObject(held());
});

test("with nobody else left, the earliest wave steps in, and the next goes on waiting", () => {
  const actorStates = { brute: held(2), shaman: held(1), ogre: held(1) };
  const table = melee({ foes: ["beastman", "brute", "shaman", "ogre"], actorStates }).kill("beastman");
  expect(["brute", "shaman", "ogre"].map(table.standing)).toEqual(["passive", "active", "active"]);
  expect(table.fight.beaten).toBe(null);
  expect(table.kill("shaman").standing("brute")).toBe("passive");
  expect(table.kill("ogre").standing("brute")).toBe("active");
});

test.each([{ hidden: true }, { helpless: true }])("a foe that is %o keeps no wave waiting", (state) => {
  expect(skirmish({ actorStates: { beastman: state, brute: held() } }).order()).toEqual(["farmer", "brute"]);
});

test("holding an Active foe benches it where it stands, unless it is the GM's last", () => {
  const table = mark(skirmish(), ["beastman"], held());
  expect(table.order()).toEqual(["farmer", "brute"]);
  expect(table.steps.map(({ kind }) => kind)).toEqual(["role"]);
  expect(mark(skirmish({ foes: ["beastman"] }), ["beastman"], held()).news()).toEqual([]);
});

test("the GM can name a held foe as a replacement", () => {
  const table = skirmish({ actorStates: { brute: held() } }).nextTurn();
  expect(table.switchOut("beastman", "brute").standing("brute")).toBe("active");
});

test("nearest first measures to the players' Active characters, and puts a boss ahead and other scenes last", () => {
  const foes = ["cellar", "far", "near", "chief"];
  const actorStates = { farmer: at(0), cooper: at(90), cellar: at(1, "cellar"), far: at(80), near: at(-20) };
  const table = skirmish({
    foes,
    actorStates: { ...actorStates, chief: { ...at(500), ...BOSS } },
    options: { nearestFirst: true },
  });
  const order = foes.map(() => {
    const [, foe] = table.order();
    table.kill(foe);
    return foe;
  });
  expect(order).toEqual(["chief", "near", "far", "cellar"]);
});

test("a held foe does not come in with its Tactics group", () => {
  const group = { kind: "minion", size: 2 };
  const table = skirmish({ actorStates: { beastman: { group }, brute: { group, ...held() } } });
  expect(table.order()).toEqual(["farmer", "beastman"]);
});

test("only the GM marks, and only foes", () => {
  expect(() => mark(skirmish().by("p1"), ["brute"], BOSS)).toThrow("gmOnly");
  expect(() => mark(skirmish(), ["brute", "cooper"], BOSS)).toThrow("foesOnly");
  expect(() => mark(skirmish(), ["nobody"], BOSS)).toThrow("notInFight");
});
