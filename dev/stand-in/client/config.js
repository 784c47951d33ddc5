import { Token } from "./canvas/token.js";
import { Roll } from "./dice/roll.js";
import { Die } from "./dice/terms.js";
import { moveTokens } from "./documents/movement.js";
import { Scene } from "./documents/scene.js";

/** By status id: its name, and its picture among core's icons. */
const STATUSES = {
  ...{ dead: ["Dead", "skull"], unconscious: ["Unconscious"], sleep: ["Asleep"], stun: ["Stunned", "daze"] },
  ...{
    prone: ["Prone", "falling"],
    restrain: ["Restrained", "net"],
    paralysis: ["Paralyzed"],
    fly: ["Flying", "wing"],
  },
  ...{ blind: ["Blind"], deaf: ["Deaf"], silence: ["Silenced", "silenced"], fear: ["Frightened", "terror"] },
  ...{
    burning: ["Burning", "fire"],
    frozen: ["Frozen"],
    shock: ["Shocked", "lightning"],
    corrode: ["Corroding", "acid"],
  },
  ...{
    bleeding: ["Bleeding", "blood"],
    disease: ["Diseased", "biohazard"],
    poison: ["Poisoned"],
    curse: ["Cursed", "sun"],
  },
  ...{
    regen: ["Regenerating"],
    degen: ["Degenerating"],
    hover: ["Hovering", "wingfoot"],
    burrow: ["Burrowing", "mole"],
  },
  ...{
    upgrade: ["Empowered"],
    downgrade: ["Weakened"],
    invisible: ["Invisible"],
    target: ["Targeted"],
    eye: ["Marked"],
  },
  ...{
    bless: ["Blessed", "angel"],
    fireShield: ["Fire Shield", "fire-shield"],
    coldShield: ["Ice Shield", "ice-shield"],
  },
  ...{ magicShield: ["Magic Shield", "mage-shield"], holyShield: ["Holy Shield", "holy-shield"] },
};

/** On 14 the list can also be read and added to by status id. */
function keyedById(statuses) {
  const isId = (list, key) => typeof key === "string" && !(key in list) && !/^\d+$/.test(key);
  return new Proxy(statuses, {
    get: (list, key) => (isId(list, key) ? list.find(({ id }) => id === key) : list[key]),
    set(list, key, value) {
      const index = isId(list, key) ? list.findIndex(({ id }) => id === key) : key;
      return Reflect.set(list, index === -1 ? list.length : index, value);
    },
  });
}

export function createConfig(version, documentClasses) {
  if (version >= 14) Scene.prototype.moveTokens = moveTokens;
  const config = {
    debug: { hooks: false },
    Dice: { rolls: [Roll], terms: { d: Die }, randomUniform: Math.random, fulfillment: { dice: {} } },
    TextEditor: { enrichers: [] },
    controlIcons: { combat: "icons/svg/combat.svg", defeated: "icons/svg/skull.svg" },
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: { roundTime: 0, turnTime: 0 },
    ui: {},
  };
  for (const documentClass of documentClasses) {
    config[documentClass.documentName] = {
      documentClass,
      dataModels: {},
      sheetClasses: {},
      typeLabels: {},
      typeIcons: {},
    };
  }
  const walks = ["walk", "fly", "swim", "burrow", "crawl", "climb", "jump"].map((name) => [name, { walls: "move" }]);
  const teleports = { blink: { teleport: true, walls: "move" }, displace: { teleport: true, walls: null } };
  config.Token.movement = { defaultAction: "walk", actions: { ...Object.fromEntries(walks), ...teleports } };
  config.Token.objectClass = Token;
  config.Combat.initiative = { formula: null, decimals: 2 };
  Object.assign(
    config.ActiveEffect,
    version >= 14 ? { expiryAction: "update", changeTypes: {} } : { legacyTransferral: false },
  );

  let statuses = Object.entries(STATUSES).map(([id, [name, icon = id]]) => ({
    id,
    name,
    img: `icons/svg/${icon}.svg`,
  }));
  return Object.defineProperty(config, "statusEffects", {
    enumerable: true,
    get: () => (version >= 14 ? keyedById(statuses) : statuses),
    set(list) {
      statuses = Object.values(list);
    },
  });
}
