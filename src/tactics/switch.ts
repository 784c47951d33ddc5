export const registerTactics = () => undefined;

export const tacticsApi = {};
