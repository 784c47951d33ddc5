/** More than this many documents is somebody's campaign, whatever it is called. */
const MOST = { actors: 50, scenes: 5, journal: 10, messages: 200 };

const NOUNS = { actors: "actors", scenes: "scenes", journal: "journal entries", messages: "chat messages" };

/** Runs in the GM's page. It only reads. */
export function describeWorld() {
  const count = (name) => [name, game[name].size];
  return {
    title: game.world.title,
    isFullGM: game.user.role === CONST.USER_ROLES.GAMEMASTER,
    hasTact: game.modules.get("tact")?.active === true,
    others: game.users.filter((user) => user.active && !user.isSelf).length,
    fights: game.combats.filter((combat) => combat.started && combat.flags.world?.tactTest !== combat.id).length,
    counts: Object.fromEntries(["actors", "scenes", "journal", "messages"].map(count)),
  };
}

/** Every reason not to run in this world. */
export function reasonsToRefuse({ title, isFullGM, hasTact, others, fights, counts }) {
  const tooMany = Object.keys(MOST).filter((name) => counts[name] > MOST[name]);
  return [
    !/\bscratch\b/i.test(title) && `Its title, "${title}", does not have the word "scratch".`,
    ...tooMany.map((name) => `It has ${counts[name]} ${NOUNS[name]}, and a scratch world has at most ${MOST[name]}.`),
    others > 0 && "Somebody else is logged in.",
    fights > 0 && "An encounter is under way.",
    !isFullGM && "The user who joined is not a Gamemaster. Set FOUNDRY_GM to the name of one.",
    !hasTact && "TACT is not enabled in it.",
  ].filter(Boolean);
}
