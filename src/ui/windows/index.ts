export const registerWindows = () => undefined;

export const windowsApi = {};
