import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "../../scripts/package.js";
import { sitDown } from "../support/table.js";
import { scratch } from "./scratch.js";

/** The release's zip, unpacked outside the checkout. `INSTALLED` names a folder to try instead. */
async function installedModule() {
  if (process.env.INSTALLED) return process.env.INSTALLED;
  const [out, folder] = [scratch({}), scratch({})];
  const { zip } = await writeRelease({ out });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

test("the module as installed, with nothing else of the project, plays a fight", async () => {
  const { gm, a } = await sitDown({ modules: [await installedModule()] });
  await a.api("switchOut", "A1", "A2");
  await gm.damage("A2", 9);
  await a.api("stand", "A2");
  await gm.damage("A2", 1);
  await gm.fixDice(4);
  await a.api("rollDeathsDoor", "A2");
  await gm.combat("delete");
  expect(await a.stamina("A2")).toEqual([10, 10]);
  expect((await a.cards()).at(-1).text).toContain("Lost 1 Stamina for good");
});
