import { once } from "../compat/once";
import type { SystemAdapter } from "./adapter";
import { dcc } from "./dcc";
import { dnd5e } from "./dnd5e";
import { chosenFields } from "./fields";
import { adapterFrom } from "./registered";
import { registeredDescription } from "./registry";
import { adapterFor } from "./unknown";

export const system = once((): SystemAdapter => {
  if (game.system.id === "dcc") return dcc;
  if (game.system.id === "dnd5e") return dnd5e;
  const description = registeredDescription();
  return description ? adapterFrom(description) : adapterFor(chosenFields);
});
