type Sheet = Actor.Implementation;

/** A suggested change to an ability. One with `by: 0` is there for the GM to choose instead. */
export interface Injury {
  ability: "strength" | "agility" | "personality" | "dexterity" | "charisma";
  path: string;
  by: number;
}

/** What the party board knows about a game system, beyond HP and the Door's score. */
export interface PartyAdapter {
  /** Paths of the other numbers that the board shows. */
  readonly numbers: { luck?: string; ac?: string };
  /** Paths of the purse's coins. The last part of each is the coin's name. */
  readonly coins: readonly string[];
  /** What each fate suggests (R33), besides the empty purse of someone who was robbed. */
  readonly fates: Partial<Record<string, readonly Injury[]>>;
  readonly experience?: {
    path: string;
    /** The path of what the next level takes. */
    next: string;
    earns(actor: Sheet): boolean;
    /** The amounts that a GM picks from. Without them, the foes' `worth` is shared. */
    choices?: readonly number[];
    worth?(foe: Sheet): number;
  };
  occupation(actor: Sheet): string;
  weapon(actor: Sheet): string | undefined;
  /** Whether an item can be picked up by someone else, unlike a spell or a class. */
  isGear(item: Item.Implementation): boolean;
  /** The ids of the actors in a Party or group actor. */
  membersOf(group: Sheet): string[];
}
