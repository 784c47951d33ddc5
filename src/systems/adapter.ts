/** One stored number of an actor, and what is to become of it. */
export interface FieldChange {
  path: string;
  from: number;
  to: number;
}

/** What TACT offers an adapter, on the client where the damage or the attack starts. */
export interface DamageHandlers {
  /** Whether damage to this actor goes through `hit`. */
  isInFight(actor: Actor.Implementation): boolean;
  /** Whether this actor has Death's Door now, so that the system's own dying must keep off. */
  holds(actor: Actor.Implementation, options?: object): boolean;
  /** Resolves once the hit is settled. `announce` is called when it is saved, if it is going to land. */
  hit(actor: Actor.Implementation, amount: number, announce?: () => void): Promise<void>;
  /** Whether damage to this actor would be dropped now (R16), so that nothing is to be spent on it. */
  isSpared(actor: Actor.Implementation): boolean;
  /** Resolves once the healing is settled. It tells a player why not. `announce` is given the HP gained, if any. */
  heal(actor: Actor.Implementation, amount: number, announce?: (healed: number) => void): Promise<void>;
  /** Asked before an attack or spell. It tells the user why not, and only warns a GM. */
  mayAttack(actor: Actor.Implementation, targets: readonly TokenDocument.Implementation[]): boolean;
  /** Told after the roll, before any damage. */
  attacked(actor: Actor.Implementation, targets: readonly TokenDocument.Implementation[], missed: boolean): void;
}

/** All that TACT knows about a game system. */
export interface SystemAdapter {
  /** Paths on the actor. Null where they are not known. */
  readonly fields: { hp: string | null; maxHp: string | null };
  /** Status ids that incapacitate (R11). */
  readonly incapacitating: readonly string[];
  /** The name of the score that Death's Door is rolled against, in the user's language. */
  scoreName(): string;
  /** That score now, effects included. */
  score(actor: Actor.Implementation): number | null;
  level(actor: Actor.Implementation): number;
  /** A group, such as a party or a vehicle, is no character (R7). */
  kind(actor: Actor.Implementation): "pc" | "npc" | "group";
  isBeneficial(effect: ActiveEffect.Implementation): boolean;
  /** What losing one point for good would change (R23), for an actor whose sheet will show `hp`. */
  scoreLoss(actor: Actor.Implementation, hp: number): FieldChange[];
  /** Writes those changes, where the system wants more than a plain update. */
  writeScoreLoss?(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void>;
  /** Gives such a point back, where the system keeps a record of the loss. */
  writeScoreRefund?(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void>;
  /** What the system took for saving this actor from bleeding out, if that is the last thing that changed the score. */
  systemRescue?(actor: Actor.Implementation): FieldChange[];
  /** The card with which the system offers the dead a way back (R25), unless it posts one for this death itself. */
  deathOffer?(actor: Actor.Implementation, hadDoor: boolean): string | undefined;
  /** Starts bleeding out (R24), unless it has already started. */
  startBleeding(actor: Actor.Implementation, rounds: number): Promise<void>;
  /** The system decides who bleeds to death by other means than a count of rounds. */
  bleedingIsUntimed?: boolean;
  isBleeding?(actor: Actor.Implementation): boolean;
  /** The rounds that someone who is bleeding out has left, where the system counts them (R31). */
  bleedingLeft?(actor: Actor.Implementation): number | null;
  /** Ends bleeding out without the system charging anything for it. */
  stopBleeding?(actor: Actor.Implementation): Promise<void>;
  /** Whether the system's rules take one more point of the score from whoever is saved from bleeding out (R24). */
  readonly rescueCostsScore?: boolean;
  /** Update data that clears what the system keeps on a Combatant about its last occupant. */
  slotReset?(combatant: Combatant.Implementation): Record<string, unknown>;
  /** Whether an update with these options moves HP for a reason other than damage or healing. */
  isAdjustment?(options: object): boolean;
  /** Called on the referee for each character, after every change and at the end. It writes only what differs. */
  reconcile?(actor: Actor.Implementation, handlers: DamageHandlers): Promise<void>;
  /** Called once, during `init`: connects the system's ways of dealing damage and attacking. */
  listen(handlers: DamageHandlers): void;
}
