export const HP = "system.attributes.hp.value";
export const MAX_HP = "system.attributes.hp.max";
export const TEMP_HP = "system.attributes.hp.temp";
export const TEMP_MAX_HP = "system.attributes.hp.tempmax";
export const CONSTITUTION = "system.abilities.con.value";

/** The status of our own marker. dnd5e's "bleeding" is a wound, which may be there as well. */
export const DYING = "dying";
