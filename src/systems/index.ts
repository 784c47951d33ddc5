import type { Routes, SystemAdapter } from "./adapter";
import { dcc } from "./dcc";
import { unknownSystem } from "./unknown";

const adapters = new Map<string, SystemAdapter>([["dcc", dcc]]);

export const system = (): SystemAdapter => adapters.get(game.system.id) ?? unknownSystem;

export const connectSystem = (routes: Routes) => system().listen(routes);

export const systemsApi = {};
