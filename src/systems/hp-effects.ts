import { system } from ".";
import { changesHp } from "./hit-points";

/** Whether switching this effect off or on could change current HP: directly, or through a maximum that caps it. */
export const movesHp = (effect: ActiveEffect.Implementation) =>
  changesHp(effect, system().fields.hp) || system().movesHpCap?.(effect) === true;
