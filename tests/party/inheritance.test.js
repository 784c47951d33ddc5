/* global actor, tact */
import { expect, test } from "vitest";
import { sitDown } from "../support/table.js";
import { windowOf } from "../ui/support.js";
import { noEncounter } from "./support.js";

test("belongings are neither lost nor doubled, whichever write the GM drops after", async () => {
  const table = await sitDown({ begin: false, virtualClock: true });
  const { world, join, a } = table;
  let { gm } = table;
  await noEncounter(gm);
  await gm.run(() => tact.setAvailability(actor("A3"), "ready"));
  await gm.status("A1", "dead");
  const belongings = (name) => a.run((name) => [actor(name).items.size, actor(name).system.currency.gp], name);
  const dropped = [];

  // The writes are: the decision, the heir's items and coins, and the dead's items and coins.
  for (let last = 1; last <= 5; last += 1) {
    await gm.run(async () => {
      await actor("A1").update({ "system.currency.gp": 10 });
      if (actor("A1").items.size === 0)
        await actor("A1").createEmbeddedDocuments("Item", [{ name: "Club", type: "weapon" }]);
      await tact.openParty();
    });
    const board = windowOf(gm, "tact-seating");
    await board.press("Graveyard (1)");
    let writes = 0;
    const stop = world.intercept(({ kind }) =>
      kind === "write" && (writes += 1) === last ? "disconnect-after" : undefined,
    );
    await board.press("Pass gear and coins to").catch(() => undefined);
    stop();
    dropped.push(!gm.isConnected());
    // The heir spends a coin, or finds one, before the GM is back.
    await a.run(() =>
      actor("A2")
        .update({ "system.currency.gp": actor("A2").system.currency.gp + 1 })
        .then(Boolean),
    );
    gm = await join("GM");
    await world.wait(5000);
    expect([await belongings("A1"), await belongings("A2")]).toEqual([
      [0, 0],
      [1 + last, 11 * last],
    ]);
  }
  expect(dropped).toEqual(Array(5).fill(true));
});
