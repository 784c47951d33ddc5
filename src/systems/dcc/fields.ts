export const HP = "system.attributes.hp.value";
export const MAX_HP = "system.attributes.hp.max";
export const STAMINA = "system.abilities.sta.value";
export const MAX_STAMINA = "system.abilities.sta.max";
export const LEVEL = "system.details.level.value";

/** The Death Clock is an effect with this status, and its rounds in a flag. */
export const DYING = "dying";

export const LUCK = "system.abilities.lck.value";
export const WILL = "system.saves.wil.value";

/** On a User. */
export const FLEETING_LUCK = "flags.dcc.fleetingLuckValue";
