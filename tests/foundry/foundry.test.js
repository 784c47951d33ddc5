import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import os from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openTable } from "../../dev/practice/table.js";
import { reasonsToRefuse } from "../../tools/foundry/guard.js";
import { readOptions } from "../../tools/foundry/options.js";
import { runInWorld } from "../../tools/foundry/run.js";

function optionsFor(url) {
  const parent = mkdtempSync(path.join(os.tmpdir(), "tact-foundry-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return { ...readOptions({ FOUNDRY_URL: url }), folder: path.join(parent, "report"), log() {} };
}

async function practiceTable() {
  const world = await openTable({ world: "empty" });
  onTestFinished(() => world.close());
  return { world, options: optionsFor(await world.listen(0)) };
}

/** A setting that was never saved may come back saved with its default. */
function documentsOf(world) {
  const { Setting, ...documents } = world.snapshot();
  return { ...documents, Setting: Setting.filter(({ value }) => !["{}", "0"].includes(value)) };
}

describe("the address", () => {
  test("has no default", () => {
    const { status, stderr } = spawnSync(process.execPath, ["tools/foundry/index.js"], { env: {}, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Set FOUNDRY_URL/)]);
  });

  test.each(["localhost:30000", "file:///world", "http://*", "http://a,b", "http://gm:secret@table.test"])(
    "cannot be %s",
    (url) => expect(() => readOptions({ FOUNDRY_URL: url })).toThrow(/^FOUNDRY_URL must/),
  );

  test("keeps a route prefix, and drops the page", () => {
    const urls = ["https://table.test/vtt/game", "https://table.test/vtt/", " https://table.test/vtt/join?x=1"];
    for (const FOUNDRY_URL of urls) expect(readOptions({ FOUNDRY_URL }).url).toBe("https://table.test/vtt/");
  });

  test("is the only one that the browser reaches, even if it redirects", async () => {
    const asked = [];
    async function serve(name, headers) {
      const server = createServer((_request, response) => {
        asked.push(name);
        response.writeHead(302, headers).end();
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      onTestFinished(() => void server.close());
      return `http://127.0.0.1:${server.address().port}`;
    }
    const given = await serve("given", { location: await serve("other") });
    await expect(runInWorld(optionsFor(given))).rejects.toThrow("cannot be opened (net::ERR_NAME_NOT_RESOLVED)");
    expect(new Set(asked)).toEqual(new Set(["given"]));
  });
});

describe("the guard", () => {
  const counts = { actors: 50, scenes: 5, journal: 10, messages: 200 };
  const scratch = { title: "My Scratch world", isFullGM: true, hasTact: true, others: 0, fights: 0, counts };

  test("lets a small, idle scratch world through", () => expect(reasonsToRefuse(scratch)).toEqual([]));

  test.each([
    [{ title: "The Scratching in the Walls" }, 'the word "scratch"'],
    ...Object.entries(counts).map(([name, most]) => [{ counts: { ...counts, [name]: most + 1 } }, `at most ${most}.`]),
    [{ others: 1 }, "logged in"],
    [{ fights: 1 }, "under way"],
    [{ isFullGM: false }, "not a Gamemaster"],
    [{ hasTact: false }, "not enabled"],
  ])("refuses %j", (change, reason) => {
    expect(reasonsToRefuse({ ...scratch, ...change })).toEqual([expect.stringContaining(reason)]);
  });

  test("leaves a world that is in use with no write, and no report", async () => {
    const { world, options } = await practiceTable();
    const assistant = await world.join("Assistant GM");
    await assistant.run(async () => void (await Combat.create({ round: 1, turn: 0 })));
    await world.settled();
    const before = world.snapshot();
    await expect(runInWorld(options)).rejects.toThrow(/Somebody else is logged in.*An encounter is under way/s);
    expect([world.snapshot(), existsSync(options.folder)]).toEqual([before, false]);
  });
});

describe("a run on the practice table", { timeout: 600_000 }, () => {
  test("passes, saves a report with pictures, and leaves nothing, not even what a killed run left", async () => {
    const { world, options } = await practiceTable();
    const gm = await world.join("GM");
    await gm.run(
      async () => void (await Actor.create({ name: "A copy", type: "NPC", flags: { world: { tactTest: "another" } } })),
    );
    await world.settled();
    const before = documentsOf(world);
    await gm.run(async (_id) => {
      await Actor.create({ _id, name: "Left", type: "NPC", flags: { world: { tactTest: _id } } }, { keepId: true });
    }, "leftByAKilledRun");
    await gm.leave();

    const { file, summary } = await runInWorld(options);
    const report = readFileSync(file, "utf8");
    expect(summary, report).toBe("Passed: 12. Failed: 0. Skipped: 0.");
    expect(report).toContain("PASS [switchOut]");
    expect(report).toMatch(/logged\n\nNone\.\n$/);
    expect(report).not.toContain("127.0.0.1");
    const pictures = [...report.matchAll(/\]\((.*)\)$/gm)].map(([, name]) => name);
    expect([pictures.length, readdirSync(options.folder).sort()]).toEqual([18, [...pictures, "report.md"]]);
    expect(documentsOf(world)).toEqual(before);
  });

  test("that is interrupted in mid-fight cleans up, and reports that and a failed self-check", async () => {
    const { world, options } = await practiceTable();
    await (await world.join("GM")).leave();
    const before = documentsOf(world);
    world.intercept((message) => (JSON.stringify(message).includes('"scratch"') ? "fail" : undefined));
    const interruption = new AbortController();
    const log = (line) => line.startsWith("PASS A Switch-Out") && interruption.abort(new Error("Interrupted"));

    const { file, failed } = await runInWorld({ ...options, log, signal: interruption.signal });
    const report = readFileSync(file, "utf8");
    expect([failed, report.match(/^## FAIL.*/gm)], report).toEqual([
      2,
      ["## FAIL: The self-check passes", "## FAIL: The run reaches its end"],
    ]);
    expect(documentsOf(world)).toEqual(before);
  });
});
