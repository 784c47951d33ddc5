/**
 * What holds of every TACT fight, barring undo and the GM's overrides. Each check takes plain data, leans on none of
 * the module's code, and returns a sentence for each breach.
 */

const isPlayerSeat = (seat) => seat !== "gm" && seat !== "unassigned";
const find = ({ fight }, id) => fight.characters.find((each) => each.id === id);
const isActive = ({ fight }, id) => fight.slots.some(({ occupant }) => occupant === id);
const held = ({ fight }, matches) => fight.slots.filter(({ seat, occupant }) => occupant && matches(seat));
const groupOf = ({ id, leader }) => leader ?? id;
/** A group of foes counts as one Active. */
const actives = (moment, matches) => new Set(held(moment, matches).map(groupOf)).size;
const isFoe = (seat) => seat === "gm";
const foeSlots = (moment, seats = actives(moment, isPlayerSeat)) => Math.max(1, seats + moment.fight.extraFoeSlots);

/** Foundry merges flags, so a boss's role can still have the wave that it was once held in. */
function waveOf({ actorStates }, id) {
  const { role } = actorStates.get(id);
  return role?.kind === "held" ? role.wave : 0;
}

/** R37: some other foe, revealed and able, belongs to an earlier wave or to none. */
const isHeldBack = (moment, id) =>
  moment.fight.characters.some(
    (other) =>
      isFoe(other.seat) &&
      !other.alongside &&
      !(other.down || other.tapped || other.concealed || moment.actorStates.get(other.id).hidden) &&
      waveOf(moment, other.id) < waveOf(moment, id),
  );

function hasDoor(character, { hp, score, level }, setting) {
  if (hp === null || score === null) return false;
  return (
    character.door ?? (!isFoe(character.seat) && (setting === "everyone" || (setting === "levelled" && level > 0)))
  );
}

function* oneActiveToASeat({ after }) {
  for (const { id, seat, tapped, down, concealed, alongside } of after.fight.characters) {
    const count = actives(after, (each) => each === seat);
    const passive = !tapped && !down && !alongside && !isActive(after, id);
    if (isActive(after, id) && (tapped || down === "dead")) yield `${id} holds a slot, though out of the fight`;
    if (isPlayerSeat(seat) && (count > 1 || (passive && count === 0))) yield `${seat} has ${count} Active characters`;
    const ready = isFoe(seat) && passive && !concealed && !after.actorStates.get(id).hidden;
    if (ready && count < foeSlots(after) && !isHeldBack(after, id)) yield `${id} waits while the GM has a free slot`;
  }
}

/** R3: one change can let a foe in and then empty a seat by a roll. That seat still counted when the foe came. */
function seatsAtLastEntry({ before, after, events }) {
  const seatOf = ({ character }) => find(after, character)?.seat;
  const emptied = [];
  let entered = false;
  for (const event of events) {
    if (event.type === "steppedIn" && isFoe(seatOf(event))) {
      entered = true;
      emptied.splice(0);
    } else if (entered && event.result === "dies" && isActive(before, event.character)) emptied.push(seatOf(event));
  }
  return new Set([...held(after, isPlayerSeat).map(({ seat }) => seat), ...emptied.filter(isPlayerSeat)]).size;
}

function* noFoePastTheSlots(change) {
  const [foes, slots] = [actives(change.after, isFoe), foeSlots(change.after, seatsAtLastEntry(change))];
  if (foes > Math.max(actives(change.before, isFoe), slots)) yield `${foes} foes hold ${slots} slots`;
}

function* oneActivationToASlot({ after }) {
  for (const slot of new Set(held(after, isFoe).map(groupOf))) {
    const rows = held(after, isFoe).filter((row) => groupOf(row) === slot);
    const [first, ...others] = rows.map(({ occupant }) => after.actorStates.get(occupant).group);
    if (rows.length > (first?.size ?? 1)) yield `${slot} holds ${rows.length} foes`;
    if (others.some((group) => group?.kind !== first?.kind)) yield `${slot} holds foes of two types`;
  }
}

/** R37. The GM can still bring in any foe by naming it. */
function* theHeldWaitAndBossesGoFirst({ before, after, events, named }) {
  const isBoss = (id) => after.actorStates.get(id).role?.kind === "boss";
  const isReady = (moment, id) => {
    const { seat, down, tapped, concealed, alongside } = find(moment, id) ?? {};
    const { hidden, hp } = moment.actorStates.get(id) ?? {};
    return isFoe(seat) && !(down || tapped || concealed || alongside || hidden || isActive(moment, id)) && hp > 0;
  };
  const boss = after.fight.characters.find(({ id }) => isBoss(id) && isReady(before, id) && isReady(after, id));
  for (const { type, character: id } of events) {
    if (type !== "steppedIn" || !isFoe(find(after, id)?.seat) || id === named) continue;
    if (before.fight.characters.some(({ waiting }) => waiting?.replacement === id)) continue;
    if (isActive(after, id) && isHeldBack(after, id)) yield `${id} stepped in while held back`;
    // A Tactics group comes in together, whoever else is waiting.
    if (boss && !isBoss(id) && !after.actorStates.get(id).group) yield `${id} stepped in ahead of ${boss.id}, a boss`;
  }
}

function* companionsHoldNoSlot({ after }) {
  for (const { id, seat, alongside } of after.fight.characters.filter((each) => each.alongside)) {
    if (isActive(after, id)) yield `${id} holds a slot, though it acts alongside ${alongside}`;
    if (seat !== (find(after, alongside)?.seat ?? seat)) yield `${id} is not in the seat of ${alongside}`;
  }
}

function* moraleIsOfferedOnce({ before, events }) {
  const offered = [...(before.fight.morale?.seen ?? [])];
  for (const { trigger } of events.filter(({ type }) => type === "moraleDue")) {
    if (offered.includes(trigger)) yield `morale was offered twice for ${trigger}`;
    offered.push(trigger);
  }
}

/** R41: Luck goes only where a burn says so, and never turns a 20. */
function* luckIsAccountedFor({ before, after, events }) {
  for (const { character, die, result } of events)
    if (die === 20 && result === "fails") yield `${character} outlived a 20`;
  for (const [id, { luck }] of after.actorStates) {
    const burned = events.reduce((sum, { payer, points }) => sum + (payer === id ? points : 0), 0);
    const lost = (before.actorStates.get(id)?.luck?.points ?? 0) - (luck?.points ?? 0);
    if (lost !== burned || luck?.points < 0) yield `${id} lost ${lost} Luck, and burned ${burned}`;
  }
}

function* theTappedOutAreSafe({ before, after }) {
  for (const { id, tapped, down } of before.fight.characters) {
    const now = find(after, id);
    if (!tapped || !now) continue;
    if (!now.tapped || isActive(after, id)) yield `${id} came back after tapping out`;
    if (now.down === "dead" && down !== "dead" && !before.actorStates.get(id).dead)
      yield `${id} died after tapping out`;
  }
}

/** Replays one character's events by T11 to T14, R19 and R41. */
function replay(events, { hp, maxHp, dead }, { owedRolls, rolled, failedRoll }) {
  let short = failedRoll?.short;
  const due = { hp: Math.max(0, hp), owed: dead ? 0 : owedRolls, dead, rolled };
  for (const { type, amount, die, score, result, lowered } of events) {
    if (type === "hit" && due.hp === 0 && !due.dead) due.owed += 1;
    if (type === "hit") due.hp = Math.max(0, due.hp - amount);
    if (type === "healed") due.hp += amount;
    if (type === "rollDismissed") due.owed -= 1;
    if (type === "luckBurned") short -= lowered;
    if (type === "luckBurned" && short <= 0) due.owed -= 1;
    else if (type === "deathAccepted" || (type === "luckBurned" && result === "dies"))
      Object.assign(due, { owed: 0, dead: true });
    if (type !== "rolled") continue;
    if (due.owed === 0) return null;
    if (result === "fails") {
      [short, due.rolled] = [die - Math.max(1, score), true];
      continue;
    }
    Object.assign(due, { owed: due.owed - 1, rolled: true });
    if (die === 1 && due.owed > 0) due.owed -= 1;
    else if (die === 1) due.hp = Math.max(1, Math.min(due.hp + 1, maxHp ?? Infinity));
    else if (die === 20 || die > score) Object.assign(due, { owed: 0, dead: true });
  }
  return due;
}

function* theDoorHolds({ before, after, events, door = "everyone" }) {
  for (const was of before.fight.characters) {
    const [now, body] = [find(after, was.id), before.actorStates.get(was.id)];
    if (!now || !hasDoor(was, body, door)) continue;
    const due = replay(
      events.filter(({ character }) => character === was.id),
      body,
      was,
    );
    const { hp, dead } = after.actorStates.get(was.id);
    if (!due) yield `${was.id} made a roll that no hit called for`;
    else if (dead !== due.dead || (now.down === "dead") !== due.dead)
      yield `${was.id} should ${due.dead ? "" : "not "}be dead`;
    else if (!dead && hp !== due.hp) yield `${was.id} has ${hp} HP, not ${due.hp}`;
    else if (now.owedRolls !== due.owed) yield `${was.id} owes ${now.owedRolls} rolls, not ${due.owed}`;
    else if (now.rolled !== due.rolled) yield `${was.id} is wrongly marked for the loss of Stamina`;
  }
}

const CHECKS = [
  ...[oneActiveToASeat, noFoePastTheSlots, oneActivationToASlot, theHeldWaitAndBossesGoFirst],
  ...[theTappedOutAreSafe, theDoorHolds, companionsHoldNoSlot, moraleIsOfferedOnce, luckIsAccountedFor],
];

/**
 * Checks one change. `before` and `after` are each `{ fight, actorStates }`, where `actorStates` maps a character to their
 * `{ hp, maxHp, score, level, dead, hidden, group }`. `door` is the world's setting. An edit of HP, and a death by R25, come from
 * outside the rules, so `before.actorStates` must show them already. `named` is the replacement that the command named.
 */
export const breaches = (change) => CHECKS.flatMap((check) => [...check(change)]);

/** `turns` has a `{ round, slot }` for each time that play came to rest on a new turn. */
export const repeatedTurns = (turns) =>
  turns
    .filter(({ round, slot }, index) => turns.findIndex((each) => each.round === round && each.slot === slot) < index)
    .map(({ round, slot }) => `${slot} had a second turn in round ${round}`);

/** R40: play never comes to rest on a surprised side's turn in round 1. */
export function surprisedTurns({ surprised, slots }, { round, turn }) {
  const slot = slots.find(({ id }) => id === turn);
  const isTheirs = slot && surprised === (isFoe(slot.seat) ? "foes" : "players");
  return round === 1 && isTheirs ? [`${slot.occupant} has a turn, though surprised`] : [];
}

/** `rolled` and `dead` list characters. `lost` maps everyone to the Stamina that the whole fight took from them. */
export const wrongCharges = ({ rolled, dead, lost }) =>
  [...lost]
    .filter(([id, points]) => points !== Number(rolled.includes(id) && !dead.includes(id)))
    .map(([id, points]) => `${id} lost ${points} Stamina`);
