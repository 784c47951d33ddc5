import path from "node:path";
import { expect, test, vi } from "vitest";
import { ensureBrowser, findBrowser } from "../../scripts/browser.js";
import { scratch } from "./scratch.js";

test("CHROME_PATH comes first, and a wrong one is an error rather than ignored", () => {
  const home = scratch({ mine: "", "bin/chromium": "" });
  const find = (name) => findBrowser({ env: { CHROME_PATH: path.join(home, name), PATH: path.join(home, "bin") } });
  expect(find("mine")).toBe(path.join(home, "mine"));
  expect(() => find("bin")).toThrow("not a program");
});

test.each([
  ["on the PATH", "linux", "PATH", "google-chrome"],
  ["among Windows' programs", "win32", "PROGRAMFILES", "Google/Chrome/Application/chrome.exe"],
  ["in Playwright's cache", "win32", "LOCALAPPDATA", "ms-playwright/chromium-1200/chrome-win64/chrome.exe"],
])("a browser is found %s", (_where, platform, variable, file) => {
  const home = scratch({ [file]: "" });
  expect(findBrowser({ env: { [variable]: home }, platform, home })).toBe(path.join(home, file));
});

test("the headless shell is taken before a whole browser", () => {
  const home = scratch({ chromium: "", "chromium-headless-shell": "" });
  expect(findBrowser({ env: { PATH: home }, home })).toBe(path.join(home, "chromium-headless-shell"));
});

test("installers are tried in turn, only until there is a browser", () => {
  let browser = null;
  const installers = [vi.fn(), vi.fn(() => (browser = "chromium")), vi.fn()];
  expect(ensureBrowser({ find: () => browser, installers })).toBe("chromium");
  expect(installers.map((install) => install.mock.calls.length)).toEqual([1, 1, 0]);
});

test("when nothing can install one, the error says what to do", () => {
  expect(() => ensureBrowser({ find: () => null, installers: [] })).toThrow(/apt-get install chromium[^]*CHROME_PATH/);
});
