/** This user's targeted tokens. Systems give no other record of whom a roll is aimed at. */
export const myTargets = () => [...game.user.targets].map(({ document }) => document);
