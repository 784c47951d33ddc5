import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { WORLDS } from "../../dev/practice/worlds/index.js";
import { Problem } from "./shell.js";

const DEFAULT_PORT = 30013;
const LONGEST_LATENCY = 5000;

function readPort(text) {
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Problem(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

function readLatency(text) {
  if (/^\d*$/.test(text) && Number(text) <= LONGEST_LATENCY) return Number(text);
  throw new Problem(`LATENCY must be a whole number of milliseconds from 0 to ${LONGEST_LATENCY}, not "${text}".`);
}

function readChoice(name, text, choices) {
  if (choices.includes(text.toLowerCase())) return text.toLowerCase();
  throw new Problem(`${name} must be ${choices.join(" or ")}, not "${text}".`);
}

const DCC = { variable: "DCC_PATH", id: "dcc", name: "DCC" };
const DND5E = { variable: "DND5E_PATH", id: "dnd5e", name: "dnd5e" };

function readManifest({ variable, name }, folder) {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) throw new Problem(`${variable} must be a ${name} system folder, but ${file} does not exist.`);
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Problem(`${variable}: ${file} cannot be read. ${error.message}`);
  }
}

function readSystemPath(system, env, version) {
  const { variable, id, name } = system;
  if (!env[variable]?.trim()) return undefined;
  // npm runs scripts from the project's folder, and keeps the user's own in INIT_CWD.
  const folder = path.resolve(env.INIT_CWD ?? ".", env[variable].trim());
  const manifest = readManifest(system, folder);
  if (manifest?.id !== id) throw new Problem(`${variable} holds the system "${manifest?.id}", not "${id}".`);
  const { minimum, maximum } = manifest.compatibility ?? {};
  if (version < parseInt(minimum) || version > parseInt(maximum)) {
    throw new Problem(
      `${name} ${manifest.version} in ${variable} does not run on Foundry ${version}. ` +
        `Set FOUNDRY_VERSION=${parseInt(version < parseInt(minimum) ? minimum : maximum)}, or use another ${name} release.`,
    );
  }
  return folder;
}

/** What `npm start` was asked for, from its environment variables. */
export function readTableOptions(env) {
  const text = (name) => env[name]?.trim() ?? "";
  const version = Number(readChoice("FOUNDRY_VERSION", text("FOUNDRY_VERSION") || "14", ["13", "14"]));
  const world = readChoice("WORLD", text("WORLD") || "funnel", Object.keys(WORLDS));
  const dnd5ePath = readSystemPath(DND5E, env, version);
  const dccPath = dnd5ePath ? undefined : readSystemPath(DCC, env, version);
  const port = readPort(text("PORT"));
  return {
    table: { version, world, dccPath, dnd5ePath, latency: readLatency(text("LATENCY")) },
    // With no port asked for, any free one will do when the usual one is taken.
    ports: port === undefined ? [DEFAULT_PORT, 0] : [port],
    browser: text("BROWSER").toLowerCase() === "none" ? null : text("BROWSER"),
  };
}
