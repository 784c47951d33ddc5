/** The tokens that this user has marked, which is all that a system tells of whom a roll is aimed at. */
export const myTargets = () => [...game.user.targets].map(({ document }) => document);
