import type { Luck } from "../rules/tact/snapshot";

/** A change to one stored number on an actor. */
export interface FieldChange {
  path: string;
  from: number;
  to: number;
}

/** The calls that an adapter makes into TACT, on the client where the damage or the attack starts. */
export interface DamageHandlers {
  /** Whether damage to this actor goes through `hit`. */
  isInFight(actor: Actor.Implementation): boolean;
  /** Whether this actor has Death's Door now. If so, the system's own rules for dying must not run. */
  holds(actor: Actor.Implementation, options?: object): boolean;
  /** Resolves once the hit is settled. `announce` is called when it is saved, if it is going to land. */
  hit(actor: Actor.Implementation, amount: number, announce?: () => void): Promise<void>;
  /** Whether damage to this actor would be dropped now (R16). If so, spend no temporary HP on it. */
  isSpared(actor: Actor.Implementation): boolean;
  /** Resolves once the healing is settled. A refusal is shown to the user. `announce` gets the HP gained, if any. */
  heal(actor: Actor.Implementation, amount: number, announce?: (healed: number) => void): Promise<void>;
  /** Call before an attack or spell. If it returns false, the user has been told why. A GM is only warned. */
  mayAttack(actor: Actor.Implementation, targets: readonly TokenDocument.Implementation[]): boolean;
  /** Call after the roll, and before any damage. Set `spell` for one that may as well help as harm (R13). */
  attacked(
    actor: Actor.Implementation,
    targets: readonly TokenDocument.Implementation[],
    missed: boolean,
    spell?: boolean,
  ): void;
}

/** R41: how a system keeps Luck. */
export interface LuckRules {
  of(actor: Actor.Implementation): Luck | undefined;
  /** Each player's Fleeting Luck, by user id. Empty where it is off. */
  fleeting(): Record<string, number>;
  change(actor: Actor.Implementation, by: number): Promise<void>;
  setFleeting(user: User.Implementation, points: number): Promise<void>;
}

/** Everything that TACT knows about a game system. */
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
  /** A group, such as a party or a vehicle, is not a character (R7). */
  kind(actor: Actor.Implementation): "pc" | "npc" | "group";
  /** R39: the bonus to a morale check, in a system that has one. */
  will?(actor: Actor.Implementation): number;
  readonly luck?: LuckRules;
  isBeneficial(effect: ActiveEffect.Implementation): boolean;
  /** The most HP that the actor can have now, if that is not the field `maxHp`. */
  hpCap?(actor: Actor.Implementation): number | null;
  /** Whether this effect changes a maximum that the system holds current HP under. Such an effect never pauses (R26). */
  movesHpCap?(effect: ActiveEffect.Implementation): boolean;
  /** The changes for losing one point of the score for good (R23). `hp` is the HP that the sheet will show by then. */
  scoreLoss(actor: Actor.Implementation, hp: number): FieldChange[];
  /** Writes those changes, if the system needs more than a plain update. */
  writeScoreLoss?(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void>;
  /** Gives that point back, if the system keeps a log of the loss. */
  writeScoreRefund?(actor: Actor.Implementation, changes: readonly FieldChange[]): Promise<void>;
  /** What the system charged for saving this actor from bleeding out, if that was the last change to the score. */
  systemRescue?(actor: Actor.Implementation): FieldChange[];
  /** HTML for a card that offers to revive a dead actor (R25). Undefined if the system posts its own for this death. */
  deathOffer?(actor: Actor.Implementation, hadDoor: boolean): string | undefined;
  /** Starts bleeding out (R24), unless it has already started. */
  startBleeding(actor: Actor.Implementation, rounds: number): Promise<void>;
  /** True if bleeding out has no count of rounds, as with dnd5e's death saves. */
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
  /** Called on the referee for each character, after every change and when the fight ends. Write only what differs. */
  reconcile?(actor: Actor.Implementation, handlers: DamageHandlers): Promise<void>;
  /** A registered adapter's AC and attack for an actor, for the forecast. It is not yet validated. */
  fighter?: ((actor: Actor.Implementation) => unknown) | undefined;
  /** Called once, when the runtime loads, to hook into the system's damage and attacks. */
  listen(handlers: DamageHandlers): void;
}
