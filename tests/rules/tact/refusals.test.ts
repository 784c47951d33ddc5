import { expect, test } from "vitest";
import { LIMITS } from "../../../src/rules/tact/limits";
import { IMPOSSIBLE, RULES } from "../../../src/rules/tact/refusals";
import { atDoor, lastStand, melee, skirmish } from "./support/builder";

const gm = (type, id, rest?) => (table) => table.gm(type, id, rest);
const owing = () => atDoor().hit("farmer", 1);

const lucky = (points) => ({ luck: { points, worth: 2, shares: true } });
/** The farmer has failed a roll that only the smith, who acts alongside, could pay for. */
const failing = () =>
  atDoor({ options: { luck: true }, actorStates: { smith: lucky(5), cooper: lucky(5) } })
    .pair("smith", "farmer")
    .hit("farmer", 1)
    .roll("farmer", 14);

function swamp(table) {
  for (let hits = 0; hits <= LIMITS.pendingHits; hits++) table.hit("farmer", 1);
}

/** The table, and a move that it refuses. */
const EXAMPLES = {
  notYourTurn: [melee, (table) => table.switchOut("elf", "dwarf")],
  alreadyActed: [() => skirmish().miss("farmer"), (table) => table.switchOut("farmer", "cooper")],
  owesRoll: [owing, (table) => table.tapOut("farmer")],
  finalCharacter: [lastStand, (table) => table.tapOut("farmer")],
  replacementTapped: [() => skirmish().tapOut("farmer"), (table) => table.repick("cooper", "farmer")],
  noFreePick: [skirmish, (table) => table.repick("farmer", "cooper")],
  attackerNotActive: [skirmish, (table) => table.aim("cooper", "beastman")],
  targetNotActive: [skirmish, (table) => table.aim("farmer", "brute")],
  healNotActive: [skirmish, (table) => table.send({ type: "heal", character: "cooper", amount: 1 }, "p1")],

  notInFight: [skirmish, gm("kill", "nobody")],
  notYours: [melee, (table) => table.by("p2").tapOut("farmer")],
  gmOnly: [skirmish, (table) => table.by("p1").kill("farmer")],
  notActive: [skirmish, gm("tapOut", "cooper")],
  replacementGone: [skirmish, gm("switchOut", "farmer", { replacement: "nobody" })],
  replacementNotYours: [melee, gm("switchOut", "farmer", { replacement: "dwarf" })],
  replacementNotPassive: [() => skirmish().kill("cooper"), gm("switchOut", "farmer", { replacement: "cooper" })],
  alreadyWaiting: [() => skirmish().threaten("farmer").tapOut("farmer"), gm("tapOut", "farmer")],
  notWaiting: [skirmish, gm("withdraw", "farmer")],
  notAtDoor: [skirmish, gm("stand", "farmer")],
  noRollOwed: [atDoor, gm("roll", "farmer")],
  noThreat: [skirmish, gm("clearThreat", "farmer")],
  noHp: [() => skirmish({ actorStates: { farmer: { hp: null } } }), gm("hit", "farmer", { amount: 1 })],
  blankHp: [() => skirmish({ actorStates: { farmer: { hp: null, blank: true } } }), gm("hit", "farmer", { amount: 1 })],
  tooManyHits: [atDoor, swamp],
  alreadyOffered: [() => skirmish().offerSurrender("farmer"), gm("offerSurrender", "farmer")],
  noOffer: [skirmish, gm("answerSurrender", "farmer", { accept: true })],
  surrenderOwesRoll: [() => owing().offerSurrender("farmer"), gm("answerSurrender", "farmer", { accept: true })],
  alreadyDead: [() => skirmish().kill("farmer"), gm("kill", "farmer")],
  notTapped: [skirmish, gm("recall", "cooper")],
  notAFoe: [skirmish, gm("conceal", "farmer", { on: true })],
  foesOnly: [skirmish, (table) => table.send({ type: "setRole", characters: ["farmer"], role: null })],
  actsAlongside: [() => skirmish().pair("cooper", "smith"), gm("switchOut", "farmer", { replacement: "cooper" })],
  badPartner: [skirmish, (table) => table.pair("farmer", "farmer")],
  noMoraleCheck: [skirmish, (table) => table.send({ type: "rollMorale", modifier: 0 })],
  nobodyToFlee: [() => skirmish().kill("brute"), (table) => table.send({ type: "flee", characters: ["brute"] })],
  surpriseOver: [() => skirmish().nextRound(), (table) => table.send({ type: "surprise", side: "foes" })],
  answerLuckFirst: [failing, gm("roll", "farmer")],
  noFailedRoll: [owing, gm("acceptDeath", "farmer")],
  notEnoughLuck: [failing, gm("burnLuck", "farmer")],
  cannotShareLuck: [failing, gm("shareLuck", "cooper", { ally: "farmer" })],
  rosterChanged: [melee, (table) => table.by("gm").reorder("p1", ["farmer", "elf"])],
  nothingToUndo: [skirmish, (table) => table.undo()],
};

test("every refusal has an example here, but for one that only a button meets and one that only the GM does", () => {
  expect([...Object.keys(EXAMPLES), "noSpare", "targetDeciding"].sort()).toEqual([...RULES, ...IMPOSSIBLE].sort());
});

test.each(Object.keys(EXAMPLES))("a move is refused as %s", (reason) => {
  const [setUp, move] = EXAMPLES[reason];
  const table = setUp();
  expect(() => move(table)).toThrow(new Error(reason));
});

test.each(RULES.filter((rule) => rule in EXAMPLES))("%s only warns the GM (R17)", (rule) => {
  const [setUp, move] = EXAMPLES[rule];
  expect(move(setUp().by("gm")).warnings).toEqual([rule]);
});

test.each([
  ["notActive", { type: "switchOut", character: "cooper", replacement: "smith" }],
  ["notActive", { type: "repick", character: "cooper", replacement: "smith" }],
  ["notActive", { type: "offerSurrender", character: "cooper" }],
  ["replacementNotPassive", { type: "tapOut", character: "beastman", replacement: "brute" }],
  ["noRollOwed", { type: "dismissRoll", character: "farmer" }],
  ["notInFight", { type: "threaten", targets: ["nobody"] }],
  ["notInFight", { type: "seat", characters: ["smith", "nobody"], seat: "p2" }],
  ["rosterChanged", { type: "reorder", seat: "p1", order: ["smith", "smith"] }],
])("%s also answers %j", (reason, command) => {
  expect(melee().by("gm").check(command)).toEqual({ ok: false, reason });
});

test("a switch cannot be asked for while another request waits", () => {
  expect(() => skirmish().threaten("farmer").tapOut("farmer").switchOut("farmer", "smith")).toThrow("alreadyWaiting");
});

test("a player reorders only their own roster", () => {
  expect(() => melee().by("p2").reorder("p1", ["smith"])).toThrow("notYours");
});

test.each([
  ...["threaten", "clearThreat", "dismissRoll", "answerSurrender", "kill", "knockOut", "conceal", "giveDoor"],
  ...["recall", "remove", "seat", "foeSlots", "absent", "undo", "sync"],
])("%s is the GM's alone", (type) => {
  expect(skirmish().by("p1").check({ type, character: "farmer" })).toEqual({ ok: false, reason: "gmOnly" });
});

test("held hits count towards the limit, and none is lost at it", () => {
  const table = skirmish().hit("farmer", 4);
  expect(() => swamp(table)).toThrow("tooManyHits");
  expect(table.stand("farmer").owed("farmer")).toBe(LIMITS.pendingHits);
});
