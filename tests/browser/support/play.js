import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openTable } from "../../../dev/practice/table.js";
import { launchBrowser } from "./index.js";
import { serve } from "./settle.js";
import { joinTable } from "./user.js";

let browser;

/** Call once in a test file that sits anyone down. */
export function useBrowser() {
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
}

/** A world, and the pages that have joined it. */
export async function openRoom(options) {
  const world = await openTable(options);
  const served = await serve(world);
  const pages = [];
  return {
    world,
    async join(name, pageOptions) {
      const user = await joinTable(browser, served, name, pageOptions);
      pages.push(user.page);
      return user;
    },
    takeErrors: () => pages.flatMap((page) => page.errors.splice(0)),
    async close() {
      await Promise.all(pages.map((page) => page.close()));
      await world.close();
    },
  };
}

/** Opens a practice table. The test fails if any page logs an error. */
export async function openPracticeTable(options) {
  const room = await openRoom(options);
  onTestFinished(async () => {
    const errors = room.takeErrors();
    await room.close();
    expect(errors).toEqual([]);
  });
  return room;
}
