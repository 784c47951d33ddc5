export class ShapedCombat extends Combat {
  expandedGroups = new Set();

  async startCombat() {
    await super.startCombat();
    for (const row of this.combatants) await row.recoverCombatUses(["encounter"]);
    return this;
  }

  async _onEndTurn(row) {
    await row.recoverCombatUses(["turnEnd"]);
  }

  /** Ties go by actor, and then by name. */
  _sortCombatants(a, b) {
    const key = (row) => `${row.token?.baseActor?.name}.${row.name}`;
    return a.initiative === b.initiative ? key(a).localeCompare(key(b)) : super._sortCombatants(a, b);
  }
}

export class ShapedCombatant extends Combatant {
  async recoverCombatUses() {
    if (this.actor?.system.resources?.legact.spent) await this.actor.update({ "system.resources.legact.spent": 0 });
  }
}

/** Folds unlinked copies with the same initiative into one row, which is closed until its key is in `expandedGroups`. */
export function drawGroups({ viewed: combat }, element) {
  const keyOf = ({ token, initiative }) => (token?.actorLink ? null : `${initiative}:${token?.actorId}`);
  for (const key of new Set(combat?.turns.map(keyOf))) {
    const members = combat.turns.filter((row) => keyOf(row) === key);
    const rows = members.flatMap(({ id }) => element.querySelector(`[data-combatant-id="${id}"]`) ?? []);
    if (key === null || rows.length < 2) continue;
    const group = document.createElement("li");
    group.className = `combatant combatant-group ${combat.expandedGroups.has(key) ? "" : "collapsed"}`;
    group.dataset.groupKey = key;
    rows[0].before(group);
    group.append(...rows);
    group.addEventListener("click", () => {
      combat.expandedGroups[group.classList.toggle("collapsed") ? "delete" : "add"](key);
    });
  }
}
