import { expect, test } from "vitest";
import { findNeighbours, forecast, newEncounter, rangeBetween, setBorder, zoneAt } from "../../../src/rules/tactics";
import { fight, harm, power, row, using, warrior } from "./table";

const square = (x, y, size = 300) => [x, y, x + size, y, x + size, y + size, x, y + size];
const shapes = (...each) => each.map((polygons, index) => ({ id: `z${index}`, polygons }));
const adjoin = (a, b, tolerance) => findNeighbours(shapes(a, b), tolerance)[0].neighbours.length === 1;

test("range counts zones apart, either way, and is Extreme with no path", () => {
  const { zones } = newEncounter({ zones: [...row("a", "b", "c", "d", "e"), ...row("island")] });
  const ranges = ["melee", "near", "far", "extreme", "extreme", "extreme"];
  expect(zones.map(({ id }) => rangeBetween(zones, "a", id))).toEqual(ranges);
  expect(zones.map(({ id }) => rangeBetween(zones, id, "a"))).toEqual(ranges);
  expect(rangeBetween(zones, "a", null)).toBeNull();
});

test("a Near attack cannot be used at Melee or Far", () => {
  const pcs = { archer: warrior({ powers: [power([{ effects: [harm("low")] }], { range: "near" })] }) };
  const table = fight({ pcs, zones: row("a", "b", "c"), at: { archer: "a" } }).go("archer");
  const shot = (zone) => table.do("place", "ogre", { zone }).objection(using("archer", "test", "ogre"));
  expect(["a", "b", "c"].map(shot)).toEqual(["outOfRange", null, "outOfRange"]);
  expect(forecast(table.state, { character: "archer", power: "test", targets: ["ogre"] }).targets[0].range).toBe("far");
});

test("a Hustle goes to a Near zone, and some take a roll to enter", () => {
  const zones = row("a", "b", "c").map((zone) => (zone.id === "b" ? { ...zone, entry: 10 } : zone));
  const table = fight({ zones, at: { warrior: "a" } }).go("warrior");
  expect(table.objection({ type: "hustle", character: "warrior", zone: "c" })).toBe("notNear");
  expect(table.do("hustle", "warrior", { zone: "b", dice: [3, 3, 3] }).of("warrior").zone).toBe("a");
  expect(table.do("hustle", "warrior", { zone: "b", dice: [3, 3, 4] }).of("warrior").zone).toBe("b");
});

test("borders can be edited, and removing a zone leaves nobody in it", () => {
  const table = fight({ zones: row("a", "b", "c"), at: { ogre: "c" } });
  const zones = setBorder(setBorder(table.state.encounter.zones, "a", "c", true), "a", "b", false);
  expect([rangeBetween(zones, "a", "c"), rangeBetween(zones, "a", "b")]).toEqual(["near", "far"]);
  expect(table.do("setZones", null, { zones: zones.slice(0, 2) }).of("ogre").zone).toBeNull();
});

test("shapes are neighbours along a border, within the tolerance, but not at a corner", () => {
  const home = [square(0, 0)];
  expect(adjoin(home, [square(300, 200)])).toBe(true);
  expect(adjoin(home, [square(308, 0)])).toBe(true);
  expect(adjoin(home, [square(330, 0)])).toBe(false);
  expect(adjoin(home, [square(330, 0)], 40)).toBe(true);
  expect(adjoin(home, [square(300, 300)])).toBe(false);
  expect(adjoin([[0, 0, 300, 0, 0, 300]], [[300, 0, 300, 300, 0, 300]])).toBe(true);
  expect(adjoin(home, [])).toBe(false);
});

test("a shape inside another is its neighbour, unless it floats in a hole", () => {
  const [hall, pit, dais] = [square(0, 0, 900), square(200, 200, 500), square(400, 400, 100)];
  expect([adjoin([hall], [dais]), adjoin([hall, pit], [dais])]).toEqual([true, false]);
  expect(zoneAt(shapes([hall], [dais]), { x: 450, y: 450 })).toBe("z1");
  expect(zoneAt(shapes([hall, pit], [dais]), { x: 250, y: 250 })).toBeNull();
});

test("nobody is in range from a zone that does not exist", () => {
  expect(rangeBetween(newEncounter({ zones: row("a") }).zones, "moon", "a")).toBeNull();
});

test("a border is set on both its zones and no other, and a zone does not border itself", () => {
  const { zones } = newEncounter({ zones: ["a", "b", "c"].flatMap((id) => row(id)) });
  expect(setBorder(zones, "a", "c", true).map(({ neighbours }) => neighbours)).toEqual([["c"], [], ["a"]]);
  expect(setBorder(zones, "a", "a", true)).toEqual(zones);
});

test("a gap within the tolerance is a border on every side, and neighbours are named", () => {
  const around = [-308, 308].flatMap((gap) => [[square(1000 + gap, 1000)], [square(1000, 1000 + gap)]]);
  expect(findNeighbours(shapes([square(1000, 1000)], ...around))[0].neighbours).toEqual(["z1", "z2", "z3", "z4"]);
});

test("a slanting edge divides the points on either side of it, far from the origin too", () => {
  const diamond = shapes([[1000, 500, 1200, 600, 1000, 700, 800, 600]]);
  const isInside = ([x, y]) => zoneAt(diamond, { x, y }) !== null;
  const near = (offset) => [550, 650].flatMap((y) => [-1, 1].map((side) => isInside([1000 + side * offset, y])));
  expect([near(95), near(105)]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
  expect([isInside([1000, 600]), isInside([1000, 450]), isInside([1000, 750])]).toEqual([true, false, false]);
  expect(adjoin(diamond[0].polygons, [[1004, 494, 1204, 594, 1300, 400]])).toBe(true);
  expect(adjoin(diamond[0].polygons, [[1020, 460, 1220, 560, 1300, 400]])).toBe(false);
});

test("of two zones that overlap, the smaller has the point, wherever they lie", () => {
  const [wide, tall] = [
    [0, 1000, 1100, 1000, 1100, 1100, 0, 1100],
    [1000, 0, 1100, 0, 1100, 1100, 1000, 1100],
  ];
  expect(zoneAt(shapes([wide], [tall], [square(950, 950, 200)]), { x: 1050, y: 1050 })).toBe("z2");
});
