import type { Combatant } from "./combatant";

const isSpare = ({ standing, isCompanion }: Combatant) => standing === "passive" && !isCompanion;

/** One seat's fighters, in the order that they step in. */
export class Roster {
  readonly members: readonly Combatant[];
  #next = 0;

  /** R8, R37: earlier waves first, then those above 0 HP, then bosses. */
  constructor(members: readonly Combatant[]) {
    const rank = ({ wave, seat, fighter }: Combatant) =>
      4 * wave + 2 * Number(fighter.hp <= 0) + Number(seat !== null || !fighter.boss);
    this.members = members.toSorted((a, b) => rank(a) - rank(b));
    for (const companion of members.filter(({ isCompanion }) => isCompanion)) {
      const isPartner = ({ id }: Combatant) => id === companion.fighter.alongside;
      // Plain data may repeat a name, and then it means the nearest before.
      const partner = members.slice(0, members.indexOf(companion)).findLast(isPartner) ?? members.find(isPartner);
      partner?.companions.push(companion);
    }
  }

  reset(): void {
    this.#next = 0;
    for (const member of this.members) member.reset();
  }

  /** The next Passive. Nobody returns to the bench, so it never looks back. */
  spare(): Combatant | undefined {
    for (; this.#next < this.members.length; this.#next += 1) {
      const member = this.members[this.#next];
      if (member && isSpare(member)) return member;
    }
    return undefined;
  }

  /** With Tactics: the next spare, and those of its kind and wave who share its slot. */
  groupOf(first: Combatant): Combatant[] {
    const { group } = first.fighter;
    const members = [first];
    for (let index = this.#next + 1; members.length < (group?.size ?? 1); index += 1) {
      const other = this.members[index];
      if (other?.wave !== first.wave) break;
      if (isSpare(other) && other.fighter.group?.kind === group?.kind) members.push(other);
    }
    return members;
  }
}
