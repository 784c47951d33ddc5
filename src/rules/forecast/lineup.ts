import { groupBy } from "../group-by";
import { Combatant, isActive, isOccupied, type Slot } from "./combatant";
import type { Dice } from "./dice";
import type { Formula } from "./formula";
import { Roster } from "./roster";
import type { Table } from "./table";
import { rollInitiative } from "./turn-order";

/** Who holds which slot in a simulated fight: T1, T4, R3 to R5, R37 and R38. Without TACT, everyone has a slot. */
export class Lineup {
  /** Every player's character, seat by seat, as listed. */
  readonly party: readonly Combatant[];
  /** The Active of each side, in no order. */
  players: Combatant[] = [];
  foes: Combatant[] = [];
  slots: Slot[] = [];
  readonly #table: Table;
  readonly #dice: Dice;
  readonly #seats: readonly Roster[];
  readonly #gm: Roster;
  readonly #everyone: readonly Combatant[];
  /** Those who have extra turns, or are already Active. */
  readonly #special: readonly Combatant[];
  #foeSlots: Slot[] = [];
  #foeSlotsTaken = 0;
  #seatsTaken = 0;
  /** The latest wave that has come in. */
  #wave = 0;

  constructor(table: Table, dice: Dice) {
    const seats = table.seats.map((roster, seat) => roster.map((fighter) => new Combatant(table, fighter, seat)));
    this.#table = table;
    this.#dice = dice;
    this.party = seats.flat();
    this.#seats = seats.map((members) => new Roster(members));
    this.#gm = new Roster(table.foes.map((fighter) => new Combatant(table, fighter, null)));
    this.#everyone = [...this.party, ...this.#gm.members];
    this.#special = this.#everyone.filter(
      ({ fighter }) => fighter.now?.slot !== undefined || fighter.extraTurns?.length,
    );
  }

  get size(): number {
    return this.#everyone.length;
  }

  /** Seats everyone as the table has them, for a new fight. */
  reset(): void {
    const { tact, round } = this.#table;
    this.players = [];
    this.foes = [];
    this.slots = [];
    this.#foeSlots = [];
    this.#foeSlotsTaken = this.#seatsTaken = this.#wave = 0;
    for (const roster of this.#seats) roster.reset();
    this.#gm.reset();
    if (round > 0 || this.#special.length > 0) this.#resume();

    // R5: in mid-fight a new slot waits for the next round. Turning TACT off lets the benches act in this one.
    const firstRound = tact ? round + 1 : round;
    for (const roster of this.#seats) {
      let spare = tact && roster.members.some(isActive) ? undefined : roster.spare();
      for (; spare; spare = tact ? undefined : roster.spare()) this.#seat([spare], this.#open(spare, firstRound));
    }
    this.#fillFoeSlots(firstRound);
  }

  /** Adds the extra turns, and puts the Active of a fight that has begun back in their slots. */
  #resume(): void {
    const { round, tact, alternate, foeSlots = [] } = this.#table;
    const kept = new Map<unknown, Slot>();
    for (const { id, initiative, acted } of tact ? foeSlots : []) {
      kept.set(
        id,
        this.#add(true, () => initiative, round + Number(acted)),
      );
    }
    this.#foeSlots = [...kept.values()];
    for (const each of this.#special) {
      for (const { initiative, acted } of each.fighter.extraTurns ?? []) {
        this.#add(each.seat === null, initiative, round + Number(acted)).members = [each];
      }
    }
    const active = this.#special.filter(({ fighter, standing }) => fighter.now?.slot && standing !== "dead");
    for (const [key, members] of groupBy(active, (each) => (tact || alternate ? each.fighter.now?.slot : each))) {
      this.#seat(members, kept.get(key) ?? this.#open(members[0], round));
    }
  }

  /** Takes an Active fighter out of the fight, and brings in whoever is next. */
  replace(leaver: Combatant, standing: "dead" | "tapped", round: number): void {
    this.#remove(leaver, standing);
    if (leaver.isCompanion) return;
    for (const companion of leaver.companions) if (isActive(companion)) this.#remove(companion, "left");

    const slot = leaver.slot && !isOccupied(leaver.slot) ? leaver.slot : undefined;
    if (leaver.seat === null) {
      if (slot) this.#foeSlotsTaken -= 1;
      this.#fillFoeSlots(round + 1, slot);
      return;
    }
    const spare = this.spareFor(leaver);
    if (spare || !leaver.fighter.staysActive || leaver.hasDoor) this.#seatsTaken -= 1;
    if (spare && slot) this.#seat([spare], slot);
  }

  #remove(leaver: Combatant, standing: Combatant["standing"]): void {
    const side = leaver.seat === null ? this.foes : this.players;
    const last = side.pop();
    if (last && last !== leaver) side[(last.place = leaver.place)] = last;
    leaver.standing = standing;
  }

  /** Who would replace this player's character. */
  spareFor({ seat, isCompanion }: Combatant): Combatant | undefined {
    return seat === null || isCompanion ? undefined : this.#seats[seat]?.spare();
  }

  #fillFoeSlots(firstRound: number, vacated?: Slot): void {
    const { tact, extraFoeSlots, alternate } = this.#table;
    const count = tact ? Math.max(1, this.#seatsTaken + extraFoeSlots) : Infinity;
    for (let empty = vacated; this.#foeSlotsTaken < count; empty = undefined) {
      const spare = this.#gm.spare();
      if (!spare || (spare.wave > this.#wave && this.foes.some(({ wave }) => wave < spare.wave))) return;
      this.#wave = spare.wave;
      // Without TACT nobody inherits a slot, and a group acts together only in Tactics' own rounds.
      if (!tact) empty = undefined;
      else if (this.#foeSlots.length > this.#foeSlotsTaken) empty ??= this.#foeSlots.find((slot) => !isOccupied(slot));
      this.#seat(tact || alternate ? this.#gm.groupOf(spare) : [spare], empty ?? this.#open(spare, firstRound));
    }
  }

  #add(isFoe: boolean, initiative: Formula, firstRound: number): Slot {
    const slot = { isFoe, initiative: rollInitiative(initiative, this.#dice), members: [], firstRound };
    this.slots.push(slot);
    return slot;
  }

  #open(opener: Combatant, firstRound: number): Slot {
    const { initiative, now } = opener.fighter;
    const slot = this.#add(
      opener.seat === null,
      initiative,
      now?.acted ? Math.max(firstRound, this.#table.round + 1) : firstRound,
    );
    if (slot.isFoe) this.#foeSlots.push(slot);
    return slot;
  }

  #seat(members: Combatant[], slot: Slot): void {
    slot.members = members;
    if (slot.isFoe) this.#foeSlotsTaken += 1;
    else this.#seatsTaken += 1;
    // The loop goes on to the companions that it adds.
    for (const member of members) {
      for (const companion of member.companions) if (companion.standing === "passive") members.push(companion);
      member.standing = "active";
      member.slot = slot;
      member.place = (slot.isFoe ? this.foes : this.players).push(member) - 1;
    }
  }
}
