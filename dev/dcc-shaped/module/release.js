/** Whether to act as DCC 0.70, which runs on Foundry 14. On Foundry 13 we act as 0.66.47, which lacks much of it. */
export const isCurrent = () => game.release.generation >= 14;

export const isActiveGM = () => game.user === game.users.activeGM;

/** DCC's automation stands down for dcc-qol, which brings its own. */
export const automates = (key) => isCurrent() && !game.modules.get("dcc-qol")?.active && game.settings.get("dcc", key);
