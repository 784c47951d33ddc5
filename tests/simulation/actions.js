// Chooses what users do. `by` is a seat's user id, or "gm". No action needs a GM's override when it is chosen.

const many = (count, action) => Array(count).fill(action);

export const DAMAGE = new Set(["applyDamage", "barDamage", "typeDamage", "hit", "harm"]);
export const HEALING = new Set(["applyHealing", "barHealing", "typeHealing", "restore"]);

/** These write a value that they read a moment ago, so Foundry itself would lose whatever came between. */
const OVERWRITES = new Set(["typeDamage", "typeHealing", "polymorph"]);
const REPLACES_TOKEN = new Set(["deleteToken", "deleteAndRestore", "paste", "teleport", "cutAndPaste"]);

/** Chooses the actions of one burst. They overlap, so each is chosen from the world as it was before them all. */
export function planner(run, state) {
  const { pick, below, oneIn } = run.chance;
  const { tactics } = run.setup;
  const chosen = [];
  const sheetOf = ({ id }) => state.sheets[state.tokens[id]];
  const on = (id) => chosen.filter(({ who }) => who === id);

  /** Each hit on a character has an amount of its own, so that its events can be told from another's. */
  function freshAmount({ id, held }, most = 5) {
    const used = [...held, ...on(id).map(({ amount }) => amount)];
    return pick([1, 1, 2, 2, 3, 4, 5].filter((amount) => amount <= most && !used.includes(amount)));
  }

  function wounds(who) {
    const { hp, maxHp, isTactics } = sheetOf(who);
    const aimed = { who: who.id, by: pick([who.seat, "gm"]), onlyInFight: true };
    const hit = (kind, amount = freshAmount(who)) => amount && { kind, ...aimed, amount };
    const heal = (kind, amount = 1 + below(3)) =>
      !on(who.id).some(({ kind }) => HEALING.has(kind)) && { kind, ...aimed, amount };
    if (isTactics) return [...many(8, hit("harm")), heal("restore")];
    return [
      ...[...many(6, hit("applyDamage")), ...many(2, hit("barDamage")), hit("hit")],
      ...[heal("applyHealing"), oneIn(2) && heal("barHealing")],
      hit("typeDamage", freshAmount(who, hp || 5) ?? 0),
      hp < maxHp && oneIn(2) && heal("typeHealing", 1),
    ];
  }

  function untidy(who, { id: combat, fight }) {
    const { id, seat, home } = who;
    const gm = (kind, more) => ({ kind, who: id, by: "gm", combat, ...more });
    const to = pick(fight.slots.filter((slot) => ![seat, "gm"].includes(slot.seat)))?.seat;
    const bearIsFree = "Bear" in state.sheets && !Object.values(state.tokens).includes("Bear") && !run.pasted.has(id);
    // A linked copy is the same character, so it keeps their name.
    const as = sheetOf(who).isPC ? id : `${id}-${run.story.length}-${chosen.length}`;
    return [
      ...[gm("deleteAndRestore", { gap: pick([0, 300, 3000]) }), gm("teleport"), gm("cutAndPaste")],
      gm("paste", { as, add: oneIn(2) }),
      gm(sheetOf(who).isPC && oneIn(2) ? "deleteActor" : "deleteToken"),
      ...many(
        3,
        id.startsWith("A") && bearIsFree && !chosen.some(({ kind }) => kind === "polymorph") && gm("polymorph"),
      ),
      ...many(2, seat !== "gm" && !chosen.some(({ kind }) => kind === "lend") && to && !home && gm("lend", { to })),
      ...many(6, home && gm("giveBack")),
      ...many(2, state.encounters.length === 1 && { kind: "undo", by: "gm" }),
    ];
  }

  function inTactics(who, actives) {
    const { id, seat } = who;
    const other = pick(actives.filter((each) => (each.seat === "gm") !== (seat === "gm")))?.id;
    const power = seat === "gm" ? "minion-attack" : "shield-bash";
    const mayGo = tactics.rounds !== "standard" && seat !== "gm" && actives.includes(who);
    return [
      ...many(
        5,
        tactics.sheets && other && actives.includes(who) && { kind: "usePower", who: id, by: seat, power, other },
      ),
      ...many(8, run.openRolls.size > 0 && { kind: "applyRoll", by: "gm", roll: pick([...run.openRolls]) }),
      ...many(4, mayGo && { kind: "takeTurn", who: id, by: seat }),
    ];
  }

  function options(who, encounter, { living, actives }) {
    const { id, seat, owedRolls, atDoor, threats, waiting } = who;
    const { fight, id: combat, turn } = encounter;
    const own = (kind, more) => seat !== "gm" && { kind, who: id, by: seat, ...more };
    const gm = (kind, more) => ({ kind, who: id, by: "gm", ...more });
    const other = pick(living.filter((each) => each.seat === seat && each !== who))?.id;
    const acting = fight.slots.find((slot) => slot.id === turn);
    const orders = pick([{ kind: "tapOut", hp: below(3) }, { kind: "stand" }, null]);
    return [
      ...wounds(who),
      ...many(6, atDoor === "deciding" && own("stand")),
      ...many(8, owedRolls > 0 && { kind: "rollDeathsDoor", who: id, by: pick([seat, "gm"]), twice: oneIn(4) }),
      own("tapOut", { twice: oneIn(4) }),
      ...many(acting?.occupant === id ? 5 : 1, other && own("switchOut", { other })),
      waiting && own("withdraw"),
      own("orders", { orders }),
      actives.includes(who) && gm(threats > 0 ? "clearThreat" : "threaten"),
      ...many(2, !sheetOf(who).poison.borne && on(id).length === 0 && gm("poison", { rounds: 3 + below(3) })),
      oneIn(2) && gm("paralysis"),
      ...many(4, { kind: "nextTurn", combat, by: pick(["gm", acting?.seat ?? "gm"]) }),
      ...(tactics ? inTactics(who, actives) : []),
    ];
  }

  /** Whether an action must have its character to itself. An unlinked token holds its own HP, so a copy of it is such a value. */
  const isExclusive = ({ kind, who }) =>
    OVERWRITES.has(kind) || (REPLACES_TOKEN.has(kind) && (!sheetOf({ id: who }).isPC || tactics.sheets));

  function fits(action, fight) {
    if (!action || !action.who) return Boolean(action);
    const others = chosen.filter(({ who, other }) => who === action.who || other === action.who);
    const { owedRolls, held } = fight.characters.find(({ id }) => id === action.who);
    if (isExclusive(action)) return others.length + owedRolls + held.length === 0;
    return !others.some((each) => each.who === action.who && isExclusive(each));
  }

  function castOf({ fight }) {
    const living = fight.characters.filter((each) => each.down !== "dead" && sheetOf(each));
    return { living, actives: living.filter(({ id }) => fight.slots.some(({ occupant }) => occupant === id)) };
  }

  function add(candidates, { fight }, at) {
    const action = pick(candidates.filter((each) => fits(each, fight)));
    if (!action) return;
    if (action.kind === "paste") run.pasted.add(action.who);
    chosen.push({ ...action, at });
    if (action.twice) chosen.push({ ...action, at: at + pick([0, 120, 600]) });
  }

  const moment = () => pick([0, below(200), below(1200)]);

  return {
    chosen,

    addAction(encounter) {
      const cast = castOf(encounter);
      const again = cast.living.find(({ id }) => id === chosen.at(-1)?.who);
      const troubled = cast.actives.filter(({ atDoor }) => atDoor);
      const who =
        (oneIn(3) && again) || pick(oneIn(6) ? cast.living : oneIn(3) ? troubled : cast.actives) || pick(cast.living);
      if (!who) return;
      add(
        oneIn(run.size === "whole" ? 12 : 6) ? untidy(who, encounter) : options(who, encounter, cast),
        encounter,
        moment(),
      );
    },

    /** One user's damage to several targets at once. */
    addArea(encounter) {
      const at = moment();
      for (const who of castOf(encounter).actives.filter(() => oneIn(2))) {
        const kind = sheetOf(who).isTactics ? "harm" : "applyDamage";
        const amount = freshAmount(who);
        add([amount && { kind, who: who.id, by: "gm", amount, onlyInFight: true }], encounter, at);
      }
    },

    /** A hit that races the end of the fight. */
    addLastHit(encounter) {
      const who = pick(castOf(encounter).actives);
      if (who) add([wounds(who)[0]], encounter, moment());
    },
  };
}
