import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { Problem, ROOT, run, whenRun } from "./support/shell.js";

// The headless shell comes first: it has no toolbar to draw, so a page opens in a third of the time.
const SHELL = "chromium-headless-shell";
const COMMANDS = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
const PLAYWRIGHT_PROGRAMS = [
  "chrome",
  "chrome.exe",
  ...["Google Chrome for Testing", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`),
];

const ADVICE = `The browser tests need Chrome or Chromium. None was found, and none could be installed. Do one of these, then try again:
  - install Chrome from https://www.google.com/chrome/
  - on Debian: sudo apt-get update && sudo apt-get install ${SHELL}
  - npx playwright-core install --with-deps chromium
  - set CHROME_PATH to the browser's program file`;

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(command, { env, platform }) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, platform === "win32" ? `${command}.exe` : command));
}

function usualPlaces({ env, platform, home }) {
  if (platform === "darwin") {
    const folders = ["/Applications", path.join(home, "Applications")];
    return folders.flatMap((folder) => MAC_APPS.map((app) => path.join(folder, `${app}.app/Contents/MacOS/${app}`)));
  }
  if (platform === "win32") {
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
    return WINDOWS_APPS.flatMap((app) => folders.map((folder) => path.join(folder, app)));
  }
  return [...COMMANDS.map((command) => `/usr/bin/${command}`), "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

function playwrightDownloads({ env, platform, home }) {
  const caches = { darwin: path.join(home, "Library/Caches"), win32: env.LOCALAPPDATA };
  const cache = caches[platform] ?? env.XDG_CACHE_HOME ?? path.join(home, ".cache");
  const folder = env.PLAYWRIGHT_BROWSERS_PATH || path.join(cache, "ms-playwright");
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => /^chromium-\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .flatMap((release) => readdirSync(path.join(folder, release)).map((build) => path.join(folder, release, build)))
    .flatMap((build) => PLAYWRIGHT_PROGRAMS.map((program) => path.join(build, program)));
}

/** The path of an installed Chrome or Chromium, or null. The argument lets tests describe another machine. */
export function findBrowser({ env = process.env, platform = process.platform, home = os.homedir() } = {}) {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Problem(`CHROME_PATH is "${env.CHROME_PATH}", which is not a program. Correct it or unset it.`);
  }
  const machine = { env, platform, home };
  const places = [...COMMANDS.flatMap((command) => onPath(command, machine)), ...usualPlaces(machine)];
  return places.find(isProgram) ?? playwrightDownloads(machine).find(isProgram) ?? null;
}

function installFromDebian() {
  const has = (command) => onPath(command, process).some(isProgram);
  if (!has("apt-get")) return;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !(has("sudo") && run("sudo", ["-n", "true"], { stdio: "ignore" }))) return;
  const apt = (...args) => {
    const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", ...args];
    return isRoot ? run(command[0], command.slice(1)) : run("sudo", ["-n", ...command]);
  };
  console.log("No Chrome or Chromium was found. Installing Chromium with apt-get.");
  // One unreachable source fails the update, yet the install may still work.
  apt("update");
  apt("install", "-y", "--no-install-recommends", SHELL, "fonts-liberation");
}

function installFromPlaywright() {
  console.log("No Chrome or Chromium was found. Downloading Chromium with Playwright.");
  run(process.execPath, [path.join(ROOT, "node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium"]);
}

/** The path of Chrome or Chromium, which is installed first if need be. */
export function ensureBrowser({ find = findBrowser, installers = [installFromDebian, installFromPlaywright] } = {}) {
  for (const install of installers) {
    if (!find()) install();
  }
  const browser = find();
  if (!browser) throw new Problem(ADVICE);
  return browser;
}

whenRun(import.meta.url, () => console.log(ensureBrowser()));
