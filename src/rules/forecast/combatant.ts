import type { Fighter, Strike, Table } from "./table";

/** A place in the turn order. With Tactics, a group shares one. */
export interface Slot {
  readonly isFoe: boolean;
  readonly initiative: number;
  /** Those who have left stay listed until the slot is filled again. */
  members: Combatant[];
  readonly firstRound: number;
}

export const isActive = ({ standing }: Combatant) => standing === "active";

export const isOccupied = ({ members }: Slot) => members.some(isActive);

/** R18, and T11 needs TACT. */
export function hasDoor({ tact, door }: Pick<Table, "tact" | "door">, fighter: Fighter, isFoe: boolean): boolean {
  if (!tact || fighter.score === null) return false;
  return fighter.door ?? (!isFoe && (door === "everyone" || (door === "levelled" && fighter.level >= 1)));
}

/** The HP at or under which their player taps them out. */
function tapsAt({ tact, policy }: Table, { orders }: Fighter, isFoe: boolean): number {
  if (isFoe || !tact) return -Infinity;
  if (orders) return orders.kind === "tapOut" ? orders.hp : -Infinity;
  return policy === "tap" ? 0 : -Infinity;
}

/** A fighter in a simulated fight. It is reset and used again, since allocation would be most of the work. */
export class Combatant {
  readonly id: string;
  readonly ac: number;
  readonly hasDoor: boolean;
  readonly tapsAt: number;
  readonly wave: number;
  /** R38. Without TACT a companion fights like anyone else. */
  readonly isCompanion: boolean;
  readonly companions: Combatant[] = [];
  hp = 0;
  /** `left` is for a companion whose partner is out. */
  standing: "active" | "passive" | "tapped" | "dead" | "left" = "passive";
  rolled = false;
  slot: Slot | undefined = undefined;
  /** Their index among their side's Active. */
  place = 0;
  strikes: readonly Strike[] = [];

  constructor(
    table: Table,
    readonly fighter: Fighter,
    /** Null for a foe. */
    readonly seat: number | null,
  ) {
    this.id = fighter.id;
    this.ac = fighter.ac;
    this.wave = seat === null ? (fighter.wave ?? 0) : 0;
    this.isCompanion = table.tact && fighter.alongside !== undefined;
    this.hasDoor = hasDoor(table, fighter, seat === null);
    this.tapsAt = tapsAt(table, fighter, seat === null);
  }

  reset(): void {
    const { hp } = this.fighter;
    this.hp = Math.max(0, hp);
    this.standing = hp > 0 || this.hasDoor ? "passive" : "dead";
    this.rolled = false;
    this.slot = undefined;
    this.strikes = this.fighter.arm();
  }
}
