import { DCC } from "./config.js";
import { isCurrent } from "./release.js";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

const group = (fields) => new SchemaField(fields);
const whole = (initial, limits) => new NumberField({ initial, integer: true, ...limits });
const text = (initial = "") => new StringField({ initial });
const flag = (initial) => new BooleanField({ initial });

function ability(label) {
  const fields = { label: text(label), value: whole(10, { min: isCurrent() ? 0 : 1 }), max: whole(10, { min: 1 }) };
  return group(isCurrent() ? { ...fields, otherMod: whole(0) } : fields);
}

/** A Party has only these fields. */
class ActorData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      abilities: group(Object.fromEntries(Object.entries(DCC.abilities).map(([id, label]) => [id, ability(label)]))),
      attributes: group({
        ac: group({ value: whole(10), otherMod: whole(0) }),
        actionDice: group({ value: text("1d20") }),
        // `min` is only a stored number: nothing stops HP from going below it.
        hp: group({ value: whole(10), min: whole(0), max: whole(10), temp: whole(0), tempmax: whole(0) }),
        init: group({ die: text("1d20"), otherMod: whole(0), value: text("+0") }),
      }),
      details: group({
        level: group({ value: whole(0, { min: 0 }) }),
        occupation: group({ value: text() }),
        sheetClass: text(),
        xp: group({ value: whole(0), min: whole(0), max: whole(10) }),
      }),
      saves: group({ wil: group({ value: whole(0) }) }),
      currency: group(Object.fromEntries(["pp", "ep", "gp", "sp", "cp"].map((coin) => [coin, whole(0, { min: 0 })]))),
      ...(isCurrent() && { abilityLog: new ArrayField(new ObjectField()) }),
    };
  }
}

class NpcData extends ActorData {
  static defineSchema() {
    return { ...super.defineSchema(), config: group({ actionDice: text("1d20"), computeAC: flag(true) }) };
  }
}

class PlayerData extends NpcData {
  static defineSchema() {
    const skill = (label, isClericPower) =>
      group({ label: text(label), value: text("+0"), useDisapprovalRange: flag(isClericPower) });
    const skills = group({
      detectSecretDoors: skill("DCC.DetectSecretDoors", false),
      divineAid: skill("DCC.DivineAid", true),
      layOnHands: skill("DCC.LayOnHands", true),
      turnUnholy: skill("DCC.TurnUnholy", true),
    });
    return { ...super.defineSchema(), skills, class: group({ className: text(), luckDie: text("1d3") }) };
  }
}

class WeaponData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      config: group({ attackBonusOverride: text(), damageOverride: text(), initiativeDieOverride: text() }),
      damage: text(),
      damageWeapon: text(),
      equipped: flag(true),
      melee: flag(false),
      toHit: text("+0"),
      twoHanded: flag(false),
    };
  }
}

class SpellData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      config: group({ castingMode: text("wizard") }),
      level: whole(1, { min: 0 }),
      results: new ObjectField(),
      spellCheck: group({ die: text("1d20"), value: text("+0") }),
    };
  }
}

export const ACTOR_MODELS = { Player: PlayerData, NPC: NpcData, Party: ActorData };
export const ITEM_MODELS = { weapon: WeaponData, spell: SpellData };
