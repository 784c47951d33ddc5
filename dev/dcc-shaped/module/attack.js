import { nextActionDie, spendActionDie } from "./action-dice.js";
import { postCard } from "./chat.js";
import { signed } from "./config.js";
import { alliesBeside, strayShot } from "./friendly-fire.js";
import { automates, isCurrent } from "./release.js";
import { damageThroughGM } from "./socket.js";

/** A monster's weapon rolls as written. A character's adds Strength, or Agility to hit at range. */
export function weaponFormulas({ actor, system }) {
  if (!actor.isPC) return { toHit: system.toHit, damage: system.damage || system.damageWeapon };
  const { str, agl } = actor.system.abilities;
  const damage = system.damageWeapon && `${system.damageWeapon}${system.melee && str.mod ? signed(str.mod) : ""}`;
  return {
    toHit: system.config.attackBonusOverride || signed(system.melee ? str.mod : agl.mod),
    damage: system.config.damageOverride || damage || system.damage,
  };
}

async function roll(formula, kind) {
  const result = await new Roll(formula).evaluate();
  result.options.dcc = { [kind]: true };
  return result;
}

function cardContent({ hitsAc, damage, formula, target, hits }) {
  const say = (key, data) => `<p>${game.i18n.format(key, data)}</p>`;
  const name = target && foundry.utils.escapeHTML(target.name);
  const amount = `<strong class="damage-applyable" data-damage="${damage}">${damage}</strong>`;
  return [
    say("DCC.HitsAc", { ac: `<strong>${hitsAc}</strong>` }),
    target ? say(hits ? "DCC.HitsTarget" : "DCC.MissesTarget", { name }) : "",
    damage
      ? say("DCC.DamageRolled", { amount }) + (hits && !automates("autoApplyDamage") ? say("DCC.HowToApply") : "")
      : say("DCC.RollDamage", { formula: foundry.utils.escapeHTML(formula) }),
  ].join("");
}

export async function rollToHit(actor, weapon, options) {
  const terms = [
    { type: "Die", formula: nextActionDie(actor) },
    { type: "Compound", formula: weaponFormulas(weapon).toHit },
  ];
  const [target] = options.targets;
  const isPenalised = target && !weapon.system.melee && automates("firingIntoMeleePenalty");
  if (isPenalised && alliesBeside(target.document, actor).length > 0) terms.push({ type: "Modifier", formula: -1 });
  if (!Hooks.call("dcc.modifyAttackRollTerms", terms, actor, weapon, options)) return;

  return roll(
    terms
      .map(({ formula }) => String(formula).replace(/^\+/, ""))
      .join(" + ")
      .replaceAll("+ -", "- "),
    "isAttackRoll",
  );
}

export async function attack(actor, weapon, options) {
  const formulas = weaponFormulas(weapon);
  options.targets = game.user.targets;
  const toHit = await actor.rollToHit(weapon, options);
  if (!toHit) return;
  await spendActionDie(actor);
  const [die] = toHit.dice;
  const isFumble = die.total === 1;
  const isCrit = die.total === die.faces;

  // Damage is rolled even on a miss, and a crit's roll never adds to it.
  const automated = game.settings.get("dcc", "automateDamageFumblesCrits");
  const damageRoll = automated && formulas.damage ? await roll(formulas.damage, "isDamageRoll") : null;
  const damage = damageRoll && Math.max(1, damageRoll.total);
  const rolls = damageRoll ? [toHit, damageRoll] : [toHit];
  if (automated && isCrit) rolls.push(await roll("1d4", "isCritRoll"));
  if (automated && isFumble) rolls.push(await roll("1d4", "isFumbleRoll"));

  const [first] = options.targets;
  const target = first?.actor ? first : null;
  const hits = Boolean(target) && !isFumble && (isCrit || toHit.total >= target.actor.system.attributes.ac.value);
  const flags = {
    "dcc.isToHit": true,
    "dcc.isFumble": isFumble,
    // The older release leaves this one unset on an ordinary roll.
    "dcc.isCrit": isCurrent() || isCrit || isFumble ? isCrit : undefined,
    "dcc.isNaturalCrit": isCrit,
    "dcc.isMelee": weapon.system.melee,
    ...(isCurrent() && { "dcc.automated": automated }),
    ...(isCurrent() && target && { "dcc.hasTarget": true, "dcc.hitsTarget": hits, "dcc.targetName": target.name }),
  };
  const messageData = {
    speaker: ChatMessage.getSpeaker({ actor }),
    flavor: game.i18n.format("DCC.AttackRoll", { weapon: foundry.utils.escapeHTML(weapon.name) }),
    flags,
    rolls,
    system: {
      actorId: actor.id,
      weaponId: weapon.id,
      weaponName: weapon.name,
      hitsAc: toHit.total,
      targets: game.user.targets,
    },
  };
  await Hooks.callAll("dcc.rollWeaponAttack", rolls, messageData);
  delete messageData.system.targets;

  // Neither is awaited, as in DCC: the attack resolves before its card exists or its damage lands.
  postCard(actor, {
    ...messageData,
    content: cardContent({ hitsAc: toHit.total, damage, formula: formulas.damage, target, hits }),
  });
  if (hits && damage && automates("autoApplyDamage")) damageThroughGM(target.actor, damage);
  if (target && !hits && !weapon.system.melee) strayShot(actor, target.document, formulas);
}
