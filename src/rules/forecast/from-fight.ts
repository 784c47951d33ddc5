import { type Character, GM_SEAT, UNASSIGNED } from "../tact/fight";
import { inFoeOrder, isBoss, waveOf } from "../tact/foe-order";
import { actorStateOf, findCharacter, type View } from "../tact/game";
import { isActive, isHiddenFoe, isOut, leaderOf, playerSeats, rosterOf, slotOf } from "../tact/standing";
import { parseFormula } from "./formula";
import type { Work } from "./run";
import {
  bestWeapon,
  type FighterSheet,
  type Note,
  type Report,
  strikesWith,
  unlessUnreadable,
  type Weapon,
} from "./sheet";
import type { Fighter, Progress, Table } from "./table";

export interface Source extends Pick<Table, "tact" | "alternate" | "tendingCosts"> {
  /** The fight, or its preview. */
  view: View;
  begun: boolean;
  /** Hidden foes fight as if they had been revealed. */
  withHidden: boolean;
  sheetOf(character: string): FighterSheet;
}

export interface Reading {
  table: Table;
  notes: Note[];
  /** R3: the seats that earn the GM a slot though nobody in them is played. The table's extra slots include them. */
  unplayedSeats: number;
  /** What each fighter was taken to be, for the GM to check. */
  used: { fighter: Fighter; sheet: FighterSheet; weapon: Weapon | undefined }[];
}

/** Keeps the tracker's order between rows that rolled the same. */
const TIE_STEP = 1e-5;

/** Reads the tracker once: the initiative of each row that has one, and whether its turn has passed. */
function rowsOf({ fight, snapshot }: View) {
  const current = snapshot.places.findIndex(({ id }) => id === snapshot.turn);
  return new Map(
    snapshot.places.map(({ id, initiative }, index) => [
      id,
      {
        initiative: initiative === null ? undefined : initiative - index * TIE_STEP,
        acted: index < current || (index === current && fight.acted),
      },
    ]),
  );
}

/** Why someone who could still fight takes no part. */
function reasonToLeaveOut(source: Source, character: Character): Note["kind"] | undefined {
  const { view, withHidden } = source;
  const partner = findCharacter(view.fight, character.alongside);
  if (partner && reasonToLeaveOut(source, partner)) return "partnerOut";
  if (character.seat === UNASSIGNED) return "unseated";
  if (character.down === "incapacitated") return "helpless";
  if (isHiddenFoe(view, character) && !withHidden && !isActive(view.fight, character)) return "hiddenLeftOut";
  return actorStateOf(view, character).hp === null ? "noHp" : undefined;
}

function progressOf({ fight, snapshot }: View, character: Character, acted: boolean): Progress {
  const slot = slotOf(fight, character);
  return {
    slot: slot && leaderOf(slot),
    acted: acted || (slot !== undefined && slot.firstRound > snapshot.round),
    rolled: character.rolled,
    // R41: a failed roll waits only if Luck can turn it, so it is taken as survived.
    owedRolls: character.owedRolls - Number(character.failedRoll !== undefined),
    heldHits: character.held.length,
    leaving: character.waiting?.move === "tapOut",
  };
}

function fighterOf(
  source: Source,
  rows: ReturnType<typeof rowsOf>,
  character: Character,
  sheet: FighterSheet,
  report: Report,
) {
  const { view, begun } = source;
  const { hp, score, level, orders, group, rows: own = [] } = actorStateOf(view, character);
  const slot = slotOf(view.fight, character);
  const row = rows.get((begun ? slot?.id : own[0]?.id) ?? "");
  // R4: an opener who has not rolled takes the first roll on the roster.
  const lends = !begun && slot !== undefined && character.seat !== GM_SEAT;
  const lent = lends ? rosterOf(view.fight, character.seat).find((each) => each.initiative !== null) : undefined;
  const rolled = row?.initiative ?? lent?.initiative ?? undefined;
  const formula = sheet.initiative;
  const roll = formula === null ? undefined : unlessUnreadable(report, () => parseFormula(formula));
  if (!roll && rolled === undefined && !source.alternate) report("noInitiative");
  const initiativeOf = (value: number | null | undefined) =>
    typeof value === "number" ? parseFormula(value) : (roll ?? parseFormula("1d20"));
  const hasChosenToStand = character.atDoor === "standing" && slot !== undefined;
  return {
    ...{ id: character.id, score, level, door: character.door, group },
    hp: (hp ?? 0) > 0 ? (hp ?? 0) + (sheet.extraHp ?? 0) : 0,
    // No attack is rolled against it, or they would have been left out.
    ac: sheet.ac ?? 0,
    orders: orders ?? (hasChosenToStand ? { kind: "stand" } : null),
    boss: isBoss(view, character),
    wave: waveOf(view, findCharacter(view.fight, character.alongside) ?? character),
    alongside: character.alongside,
    initiative: initiativeOf(rolled),
    extraTurns: (character.extraRows ?? []).map(({ id, initiative }) => ({
      initiative: initiativeOf(rows.get(id)?.initiative ?? initiative),
      acted: rows.get(id)?.acted ?? false,
    })),
    staysActive: sheet.powers !== undefined,
    ...(view.snapshot.round > 0 && { now: progressOf(view, character, sheet.acted ?? row?.acted ?? false) }),
  } satisfies Omit<Fighter, "arm">;
}

/** The GM's slots in a fight that has begun. One with no initiative yet is left to be rolled. */
function foeSlotsOf({ fight, snapshot }: View, rows: ReturnType<typeof rowsOf>, fighters: readonly Fighter[]) {
  const current = rows.get(snapshot.turn ?? "")?.initiative ?? Infinity;
  const holders = new Map(fighters.map(({ now }) => [now?.slot, now]));
  return fight.slots.flatMap(({ id, seat, leader, lastRound, firstRound, ...slot }) => {
    const initiative = rows.get(id)?.initiative ?? slot.initiative;
    if (seat !== GM_SEAT || leader || initiative === null) return [];
    const hasPassed = initiative > current || lastRound === snapshot.round || firstRound > snapshot.round;
    return { id, initiative, acted: holders.get(id)?.acted ?? hasPassed };
  });
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Turns an encounter into a table, with a note of everything that it could not take in. */
export function* readingOf(source: Source): Work<Reading> {
  const { view, begun } = source;
  const { fight, snapshot } = view;
  const notes: Note[] = [];
  const reportOn =
    ({ id }: Character): Report =>
    (kind, detail) =>
      void notes.push({ kind, character: id, ...(detail !== undefined && { detail }) });

  const sheets = new Map<Character, FighterSheet>();
  const [foes, others] = [rosterOf(fight, GM_SEAT), fight.characters.filter(({ seat }) => seat !== GM_SEAT)];
  for (const character of [...others, ...inFoeOrder(view, foes, Infinity)]) {
    if (character.down === "dead" || isOut(fight, character) || !snapshot.actorStates.has(character.id)) continue;
    const reason = reasonToLeaveOut(source, character);
    if (reason) reportOn(character)(reason);
    else sheets.set(character, source.sheetOf(character.id));
    yield;
  }

  const [party, monsters] = [false, true].map((isFoe) => {
    const side = [...sheets].flatMap(([{ seat }, sheet]) => ((seat === GM_SEAT) === isFoe ? sheet : []));
    const rollsAgainstAc = side.some(({ weapons, powers }) => weapons.length > 0 && !powers);
    return { rollsAgainstAc, ac: meanOf(side.flatMap(({ ac }) => ac ?? [])) };
  });
  const rows = rowsOf(view);
  const used: Reading["used"] = [];
  const rosters = new Map([...playerSeats(fight), GM_SEAT].map((seat) => [seat, new Array<Fighter>()]));
  for (const [character, sheet] of sheets) {
    const [enemies, report] = [character.seat === GM_SEAT ? party : monsters, reportOn(character)];
    if (sheet.ac === null && enemies?.rollsAgainstAc) {
      report("noAc");
      continue;
    }
    const weapon = sheet.powers ? undefined : bestWeapon(sheet.weapons, enemies?.ac ?? 0, report);
    const strikes = weapon ? strikesWith(weapon, sheet.bonusIn) : [];
    if (!weapon && !sheet.powers?.names.length) report("noAttack");
    if (sheet.casts) report("casts");
    if (sheet.special) report("special");
    if (isHiddenFoe(view, character)) report("hiddenCounted");
    const fighter = { ...fighterOf(source, rows, character, sheet, report), arm: sheet.powers?.arm ?? (() => strikes) };
    rosters.get(character.seat)?.push(fighter);
    used.push({ fighter, sheet, weapon });
    yield;
  }

  const seats = playerSeats(fight).map((seat) => rosters.get(seat) ?? []);
  const unplayed = playerSeats(fight).filter(
    (seat) =>
      rosters.get(seat)?.length === 0 && fight.slots.some((slot) => slot.seat === seat && slot.occupant !== null),
  );
  const table: Table = {
    ...{ tact: source.tact, alternate: source.alternate, tendingCosts: source.tendingCosts ?? false },
    seats: seats.filter((roster) => roster.length > 0),
    foes: rosters.get(GM_SEAT) ?? [],
    policy: "tap",
    door: (begun && fight.door) || snapshot.options.door,
    extraFoeSlots: fight.extraFoeSlots + unplayed.length,
    surprised: fight.surprised ?? undefined,
    round: snapshot.round,
    ...(begun && snapshot.round > 0 && { foeSlots: foeSlotsOf(view, rows, rosters.get(GM_SEAT) ?? []) }),
  };
  return { table, notes, used, unplayedSeats: unplayed.length };
}
