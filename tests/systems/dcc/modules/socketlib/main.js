const CHANNEL = "module.socketlib";

/** Unlike socketlib's, a call sent to another client reports success without waiting for its result. */
function registerModule() {
  const handlers = new Map();
  game.socket.on(CHANNEL, ({ name, args, forGM }) => {
    if (!forGM || game.user.isActiveGM) handlers.get(name)(...args);
  });
  return {
    register: (name, handler) => handlers.set(name, handler),
    executeForOthers: (name, ...args) => game.socket.emit(CHANNEL, { name, args }),
    async executeAsGM(name, ...args) {
      if (game.user.isGM) return handlers.get(name)(...args);
      game.socket.emit(CHANNEL, { name, args, forGM: true });
      return { success: true };
    },
  };
}

globalThis.socketlib = { registerModule };
Hooks.once("init", () => Hooks.callAll("socketlib.ready"));
