import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createWorld } from "../stand-in/index.js";
import { settledDcc } from "./dcc-settings.js";
import { forDnd5e } from "./dnd5e-cast.js";
import { seed } from "./seed.js";
import { seedTactics } from "./seed-tactics.js";
import { WORLDS } from "./worlds/index.js";

const folder = (relative) => path.resolve(fileURLToPath(new URL(relative, import.meta.url)));
const PORTRAITS = folder("../../.cache/portraits");

/** Saves a drawing where the table serves it, and returns its address. */
function draw(name, svg) {
  const fileName = `${name.toLowerCase()}.svg`;
  const file = path.join(PORTRAITS, fileName);
  // Another table may be serving the file, so it is rewritten only when it differs.
  if (!existsSync(file) || readFileSync(file, "utf8") !== svg) writeFileSync(file, svg);
  return `portraits/${fileName}`;
}

/** The stored data of a practice world. It is made by a GM who then leaves, with no module loaded unless it has Tactics. */
async function seededSnapshot(loadWorld, options, convert = (member) => member) {
  const { describeWorld, tactics } = await loadWorld();
  const world = await createWorld({ ...options, modules: tactics ? [folder("../..")] : [] });
  try {
    const gm = await world.join("GM");
    await world.settled();
    const described = describeWorld(draw);
    await gm.run(seed, { ...described, cast: described.cast.map(convert) });
    await world.settled();
    if (tactics) await gm.run(seedTactics, tactics);
    await world.settled();
    if (gm.errors.length > 0) throw new Error(`The practice world could not be made:\n${gm.errors.join("\n")}`);
    await gm.leave();
    return world.snapshot();
  } finally {
    await world.close();
  }
}

/**
 * Opens a practice world on the stand-in, with nobody connected.
 * `system`, `dccPath` or `dnd5ePath` replaces the DCC-shaped system. `modules` replaces the default, which is this repository.
 */
export async function openTable(asked = {}) {
  const {
    version = 14,
    world = "funnel",
    dccPath,
    dnd5ePath,
    system,
    modules,
    settings,
    switches,
    latency,
    virtualClock,
  } = asked;
  if (!Object.hasOwn(WORLDS, world)) {
    throw new Error(`There is no practice world "${world}". Choose from: ${Object.keys(WORLDS).join(", ")}.`);
  }
  mkdirSync(PORTRAITS, { recursive: true });
  const options = {
    version,
    system: system ?? dnd5ePath ?? dccPath ?? folder("../dcc-shaped"),
    settings: { ...settledDcc(version), ...settings },
    switches,
  };
  return createWorld({
    ...{ ...options, latency, virtualClock },
    modules: modules ?? [folder("../..")],
    snapshot: WORLDS[world] ? await seededSnapshot(WORLDS[world], options, dnd5ePath && forDnd5e) : undefined,
    mounts: { "/practice": folder("."), "/portraits": PORTRAITS },
    pageScripts: ["/practice/bar.js"],
  });
}
