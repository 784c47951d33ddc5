export const DICE = ["low", "mid", "high"] as const;
export type Die = (typeof DICE)[number];

/** Indexed by the distance in zones. */
export const RANGES = ["melee", "near", "far", "extreme"] as const;
export type Range = (typeof RANGES)[number];

export const ACTIONS = ["hustle", "power", "recover", "recharge", "interact"] as const;
export type Action = (typeof ACTIONS)[number];

export const SIDES = ["pcs", "enemies"] as const;
export type Side = (typeof SIDES)[number];

export const ENEMY_TYPES = ["swarm", "minion", "elite", "prime"] as const;
export type EnemyType = (typeof ENEMY_TYPES)[number];

export const ROUND_TYPES = ["standard", "phased", "popcorn"] as const;
export const IMMUNITIES = ["critical", "restriction", "vulnerability", "disadvantage"] as const;
export type Immunity = (typeof IMMUNITIES)[number];

export const ROLL_KINDS = ["all", "attacks", "movement", "tasks"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** Whom a conditional Advantage applies against. "Source" is whoever gave it. */
export const PARTIES = ["anyone", "notSource", "sourceAllies"] as const;

/** Until the end of this round, of the next, of the bearer's next turn, or of the fight. */
export const DURATIONS = ["round", "nextRound", "nextTurn", "fight"] as const;
export type Duration = (typeof DURATIONS)[number];

export const POWER_KINDS = ["standard", "power", "reaction"] as const;
export const TRAIT_KINDS = ["trait", "outfit"] as const;
export const TARGETS = ["enemy", "ally", "selfOrAlly", "self", "anyone"] as const;
export const CONDITIONS = ["staggered", "defeats"] as const;
export const DEFEATS = ["brief", "lasting"] as const;

/** "other" is a trigger that the players must judge, so its Reaction is always available. */
export const TRIGGERS = ["attacked", "harmed", "defeated", "moves", "other"] as const;
export type Trigger = (typeof TRIGGERS)[number];
export const TRIGGER_SUBJECTS = ["self", "ally", "enemy"] as const;

export const ROLES = {
  attacker: ["spike", "spread", "break", "exploit"],
  defender: ["shield", "provoke", "disable", "lockdown"],
  supporter: ["heal", "ward", "boost", "command"],
} as const;
export const MAIN_ROLES = ["attacker", "defender", "supporter"] as const;
export const SUB_ROLES = [...ROLES.attacker, ...ROLES.defender, ...ROLES.supporter] as const;
