import english from "../../../lang/en.json";
import * as v from "valibot";
import * as tactics from "../../../src/rules/tactics";

/** Stricter than Foundry's: a missing key or placeholder throws. */
export function translate(key, data = {}) {
  const text = key.split(".").reduce((node, part) => node?.[part], english);
  if (typeof text !== "string") throw new Error(`No text for ${key}`);
  return text.replace(/{(\w+)}/g, (_, name) => {
    if (!(name in data)) throw new Error(`No ${name} for ${key}`);
    return data[name];
  });
}

export const inEnglish = (phrase) => tactics.render(phrase, translate);
export const GM = { userId: "gm", isGM: true };
export const PLAYER = { userId: "player", isGM: false };

const changed = (sheet, changes) => v.parse(tactics.SheetSchema, { ...sheet, ...changes });
export const warrior = (changes) => changed(tactics.warrior(translate), changes);
export const engineer = (changes) => changed(tactics.engineer(translate), changes);
export const enemy = (type, changes) => changed(tactics.enemy(translate, type), changes);
export const ogre = (changes) => enemy("elite", { health: { name: "Vigor", max: 40 }, ...changes });
export const sample = (id) => tactics.samples(translate).powers.find((power) => power.id === id);
export const power = (lines, fields) =>
  v.parse(tactics.PowerSchema, { id: "test", name: "Test", kind: "standard", lines, ...fields });
export const harm = (amount) => ({ type: "harm", amount });
export const born = (...statuses) => ({ traits: [{ id: "born", name: "Born to it", statuses }] });
export const many = (type, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${type}${index + 1}`, enemy(type)]));

/** Zones in a row, each next to the one before. */
export const row = (...ids) =>
  ids.map((id, index) => ({ id, name: id, neighbours: index > 0 ? [ids[index - 1]] : [] }));

/** A fight in its first round. Commands are sent as a player who owns every PC, or as the GM for enemies. */
export function fight({
  pcs = { warrior: warrior() },
  foes = { ogre: ogre() },
  at = {},
  begin = true,
  ...options
} = {}) {
  const cast = [
    ...Object.entries(pcs).map(([id, sheet]) => ({ id, sheet, owners: [PLAYER.userId] })),
    ...Object.entries(foes).map(([id, sheet]) => ({ id, sheet, owners: [] })),
  ];
  const sender = ({ character, characters = [character] }) => (characters[0] in pcs ? PLAYER : GM);
  const table = {
    state: { characters: cast, encounter: tactics.newEncounter({ rounds: { type: "phased" }, ...options }) },
    events: [],
    warnings: [],
    /** Throws on a refusal, and on a warning unless the sender is named. */
    send(command, by) {
      const result = tactics.play(table.state, command, by ?? sender(command));
      if (!result.ok) throw new Error(`${command.type} was refused: ${result.reason}`);
      if (!by && result.warnings.length > 0) throw new Error(`${command.type} warned: ${result.warnings}`);
      table.state = JSON.parse(JSON.stringify(result.state));
      table.events.push(...result.events);
      table.warnings = result.warnings;
      return table;
    },
    check: (command, by = sender(command)) => tactics.check(table.state, command, by),
    /** The refusal or first warning that a command would get, or null. */
    objection(command, by) {
      const result = table.check(command, by);
      return result.reason ?? result.warnings[0] ?? null;
    },
    do: (type, character, fields) => table.send({ type, ...(character && { character }), ...fields }),
    go: (...characters) => table.send({ type: "takeTurn", characters }),
    end: () => table.do("endTurn"),
    turn: (...characters) => table.go(...characters).end(),
    roll: (character, power, targets, dice, fields) =>
      table.do("usePower", character, { power, targets, dice, ...fields }),
    apply: (roll = table.state.encounter.rolls.at(-1).id) => table.do("applyRoll", null, { roll }),
    use: (...aim) => table.roll(...aim).apply(),
    hurt: (character, amount) => table.do("harm", character, { amount }),
    give: (character, status, until = "fight") => table.send({ type: "addStatus", character, status, until }, GM),
    seat: (slot, side, ...ids) => table.do("seat", null, { slot, occupants: ids.map((id) => ({ id, side })) }),
    of: (id) => tactics.standingOf(table.state, id),
    health: (id) => table.of(id).vitals.health.value,
    sheet: (id) => table.state.characters.find((character) => character.id === id).sheet,
    has: (id, resource) => table.sheet(id).resources.find((each) => each.id === resource).value,
    statuses: (id) => table.of(id).statuses.map(({ type }) => type),
    advantage: (character, power, ...targets) =>
      tactics.forecast(table.state, { character, power, targets }).advantage.net,
    seen: (type) => table.events.filter((event) => event.type === type),
    who: (type) => table.seen(type).map(({ character }) => character),
    get now() {
      return tactics.overview(table.state);
    },
  };
  for (const { id } of cast) {
    table.do("seat", null, { slot: id, occupants: [{ id, side: id in pcs ? "pcs" : "enemies", zone: at[id] }] });
  }
  return begin ? table.do("nextRound") : table;
}

export const using = (character, power, ...targets) => ({ type: "usePower", character, power, targets });
export const turnOf = (...characters) => ({ type: "takeTurn", characters });
