// The exact odds of a small table, from the rules as the manual words them. It shares no code with the module.

function damageOf(formula) {
  const [, faces, bonus = 0] = /^1d(\d+)([+-]\d+)?$/.exec(formula);
  return Array.from({ length: +faces }, (_, index) => [Math.max(1, index + 1 + +bonus), 1 / faces]);
}

const d20 = Array.from({ length: 20 }, (_, index) => index + 1);

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** The chance that these modifiers roll in exactly this order. Ties are shared out evenly. */
function chanceOfOrder([first, ...rest], atMost = Infinity, tied = 0) {
  if (first === undefined) return 1;
  return d20.reduce((sum, die) => {
    const [total, run] = [die + first, die + first === atMost ? tied + 1 : 1];
    return total > atMost ? sum : sum + chanceOfOrder(rest, total, run) / 20 / run;
  }, 0);
}

export function exactOdds({ seats, foes, tact, policy }) {
  const all = [...seats.flatMap((roster, seat) => roster.map((each) => ({ ...each, seat }))), ...foes];
  const isFoe = (id) => all[id].seat === undefined;
  const ids = all.map((_, id) => id);
  const openers = tact
    ? [
        ...seats.map((_, seat) => all.findIndex((each) => each.seat === seat)),
        ...ids.filter(isFoe).slice(0, seats.length),
      ]
    : ids;

  /** `id` leaves slot `at`, and the next of their side steps in if the rules allow. */
  function leave(state, at, how) {
    const id = state.slots[at];
    const out = state.out.with(id, how);
    const slots = state.slots.with(at, null);
    const count = (foe) => slots.filter((each) => each !== null && isFoe(each) === foe).length;
    const hasRoom = !isFoe(id) || count(true) < Math.max(1, count(false));
    const spare = ids.find((each) => all[each].seat === all[id].seat && !out[each] && !slots.includes(each));
    return { ...state, out, slots: slots.with(at, tact && hasRoom ? (spare ?? null) : null) };
  }

  function afterDamage(state, at, damage) {
    const id = state.slots[at];
    const { stamina, seat } = all[id];
    if (state.hp[id] === 0) {
      const rolled = { ...state, rolled: state.rolled.with(id, 1) };
      const stands = d20.filter((die) => die > 1 && die < 20 && die <= stamina).length / 20;
      return [
        [{ ...rolled, hp: state.hp.with(id, 1) }, 1 / 20],
        [rolled, stands],
        [leave(rolled, at, "dead"), 19 / 20 - stands],
      ];
    }
    const hurt = { ...state, hp: state.hp.with(id, Math.max(0, state.hp[id] - damage)) };
    if (hurt.hp[id] > 0) return [[hurt, 1]];
    if (!tact || isFoe(id) || stamina === undefined) return [[leave(hurt, at, "dead"), 1]];
    const hasSpare = ids.some((each) => each !== id && all[each].seat === seat && !state.out[each]);
    return [[policy === "tap" && hasSpare ? leave(hurt, at, "tapped") : hurt, 1]];
  }

  const places = (state, foe) => state.slots.flatMap((id, at) => (id !== null && isFoe(id) === foe ? at : []));

  function afterTurn(state, at) {
    const attacker = all[state.slots[at]];
    const targets = places(state, !isFoe(state.slots[at]));
    return targets.flatMap((target) => {
      const { ac } = all[state.slots[target]];
      const hits = d20.filter((die) => die === 20 || (die > 1 && die + attacker.attack >= ac)).length / 20;
      const landed = damageOf(attacker.damage).flatMap(([damage, rolled]) =>
        afterDamage(state, target, damage).map(([next, chance]) => [next, hits * rolled * chance]),
      );
      return [[state, 1 - hits], ...landed].map(([next, chance]) => [next, chance / targets.length]);
    });
  }

  const known = new Map();
  const keyed = (state) => {
    const key = JSON.stringify(state);
    if (!known.has(key)) known.set(key, { ...state, moves: [] });
    return known.get(key);
  };
  const movesOf = (node, at) => {
    const { hp, out, rolled, slots } = node;
    return (node.moves[at] ??= afterTurn({ hp, out, rolled, slots }, at).map(([next, chance]) => [
      keyed(next),
      chance,
    ]));
  };

  const zeros = all.map(() => 0);
  const start = (slots) => keyed({ hp: all.map(({ hp }) => hp), out: zeros, rolled: zeros, slots });
  let open = new Map(
    permutations(openers).map((order) => [start(order), chanceOfOrder(order.map((id) => all[id].initiative))]),
  );
  const odds = { wipe: 0, meanDeaths: 0, meanTapOuts: 0, meanStaminaLost: 0, meanRounds: 0, meanTurns: 0 };
  const party = ids.filter((id) => !isFoe(id));
  for (let round = 1; [...open.values()].reduce((sum, chance) => sum + chance, 0) > 1e-7; round += 1) {
    for (const at of openers.keys()) {
      const later = new Map();
      for (const [state, before] of open) {
        const isEmpty = state.slots[at] === null;
        if (!isEmpty) odds.meanTurns += before;
        for (const [next, step] of isEmpty ? [[state, 1]] : movesOf(state, at)) {
          const chance = before * step;
          next.isOver ??= places(next, true).length === 0 || places(next, false).length === 0;
          if (!next.isOver) {
            later.set(next, (later.get(next) ?? 0) + chance);
            continue;
          }
          odds.wipe += places(next, false).length === 0 ? chance : 0;
          odds.meanDeaths += chance * party.filter((id) => next.out[id] === "dead").length;
          odds.meanTapOuts += chance * party.filter((id) => next.out[id] === "tapped").length;
          odds.meanStaminaLost += chance * party.filter((id) => next.rolled[id] && next.out[id] !== "dead").length;
          odds.meanRounds += chance * round;
        }
      }
      open = later;
    }
  }
  return odds;
}
