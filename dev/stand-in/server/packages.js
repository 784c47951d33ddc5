import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";

const STAND_IN = fileURLToPath(new URL("..", import.meta.url));
const npmFolder = (name) => path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function readManifest(folder, kind, version) {
  const file = path.join(folder ?? "", `${kind}.json`);
  if (!folder || !existsSync(file)) throw new Error(`The ${kind} folder "${folder}" holds no ${kind}.json.`);
  const manifest = readJson(file);
  const { minimum = version, maximum = version } = manifest.compatibility ?? {};
  if (version < parseInt(minimum) || version > parseInt(maximum)) {
    throw new Error(`The ${kind} "${manifest.id}" ${manifest.version} does not run on version ${version}.`);
  }
  // A checkout may not have compiled its styles.
  manifest.styles &&= manifest.styles.filter((style) => existsSync(path.join(folder, style.src ?? style)));
  return { manifest, folder: path.resolve(folder), url: `/${kind}s/${manifest.id}` };
}

/** The world's system and modules, and the files that clients may ask for. */
export function readPackages({ version, system, modules, mounts }) {
  const all = [readManifest(system, "system", version), ...modules.map((dir) => readManifest(dir, "module", version))];
  const folders = Object.entries({
    "/stand-in": STAND_IN,
    "/icons": path.join(STAND_IN, "ui/icons"),
    "/vendor/handlebars": npmFolder("handlebars"),
    "/vendor/jquery": npmFolder("jquery"),
    "/vendor/fontawesome": npmFolder("@fortawesome/fontawesome-free"),
    ...Object.fromEntries(all.map(({ url, folder }) => [url, folder])),
    ...mounts,
  }).map(([url, folder]) => [`${url}/`, path.join(realpathSync(folder), path.sep)]);

  const located = new Map();

  /** The file behind a URL path, or null. Every client asks for the same files, so those that are found are kept. */
  const locate = (url) => located.get(url) ?? located.set(url, find(url)).get(url);

  /** Never a dotfile, nor anything outside a mounted folder. */
  function find(url) {
    const [prefix, folder] = folders.find(([candidate]) => url.startsWith(candidate)) ?? [];
    if (!folder || /(^|[/\\])\.|\0/.test(url)) return null;
    const file = path.join(folder, url.slice(prefix.length));
    if (!existsSync(file) || !statSync(file).isFile()) return null;
    return realpathSync.native(file).startsWith(folder) ? file : null;
  }

  /** A pack's documents, from the JSON sources that its database is compiled from. */
  function readPack(id) {
    const owner = all.find(({ manifest }) => id.startsWith(`${manifest.id}.`));
    const pack = owner?.manifest.packs?.find(({ name }) => id === `${owner.manifest.id}.${name}`);
    if (!pack) throw new Error(`There is no compendium pack "${id}".`);
    const places = [`${pack.path.replace(/\.db$/, "")}/src`, `packs/src/${pack.name}`, `packs/_source/${pack.name}`];
    const sources = places.map((place) => path.join(owner.folder, place)).find((place) => existsSync(place));
    if (!sources) return [];
    const files = readdirSync(sources, { recursive: true }).filter((name) => name.endsWith(".json"));
    const entries = files.sort().map((name) => readJson(path.join(sources, name)));
    return entries.filter((entry) => !entry._key?.startsWith("!folders!"));
  }

  const indexes = {};
  for (const { manifest } of all) {
    for (const id of (manifest.packs ?? []).map(({ name }) => `${manifest.id}.${name}`)) {
      indexes[id] = readPack(id).map(({ _id, name, img, type }) => ({ _id, name, img, type }));
    }
  }
  const [systemManifest, ...moduleManifests] = all.map(({ manifest }) => manifest);
  return { system: systemManifest, modules: moduleManifests, indexes, locate, readPack };
}
