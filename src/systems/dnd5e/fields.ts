export const HP = "system.attributes.hp.value";
export const MAX_HP = "system.attributes.hp.max";
export const TEMP_HP = "system.attributes.hp.temp";
export const TEMP_MAX_HP = "system.attributes.hp.tempmax";
export const CONSTITUTION = "system.abilities.con.value";

/** The status of TACT's bleeding-out effect. dnd5e's own "bleeding" is a different condition. */
export const DYING = "dying";
