/* global probe */
import { describe, expect, test } from "vitest";
import { open, VERSIONS } from "./support.js";

describe.each(VERSIONS)("users and their messages on %i", (version) => {
  const listen = () => game.socket.on("module.probe", (data, sender) => probe.note([data, sender ?? "unknown"]));

  test.each([true, false])(
    "a socket message names its sender and is not echoed (socketReachesOwnTabs: %s) [socketlib src/socketlib.js]",
    async (socketReachesOwnTabs) => {
      const { gm, player, join } = await open(version, { switches: { socketReachesOwnTabs } });
      const secondTab = await join("Player 1");
      for (const client of [gm, player, secondTab]) await client.run(listen);
      await player.run(() => game.socket.emit("module.probe", "hello"));
      const heard = [["hello", player.userId]];
      expect([await gm.seen(), await player.seen(), await secondTab.seen()]).toEqual([
        heard,
        [],
        socketReachesOwnTabs ? heard : [],
      ]);
    },
  );

  test("socketNamesSender hides the sender on 14 alone [guess]", async () => {
    const { gm, player } = await open(version, { switches: { socketNamesSender: false } });
    await gm.run(listen);
    await player.run(() => game.socket.emit("module.probe", 1));
    expect(await gm.seen()).toEqual([[1, version === 13 ? player.userId : "unknown"]]);
  });

  test("a query brings back the answer or the error [#11235]", async () => {
    const { gm, player } = await open(version);
    for (const client of [gm, player])
      await client.run(() => void (CONFIG.queries.shout = (text) => text.toUpperCase()));
    const ask = ([name, text]) => game.users.getName(name).query("shout", text, { timeout: 9000 });
    expect(await player.run(ask, ["GM", "hi"])).toBe("HI");
    await expect(player.run(ask, ["GM", 1])).rejects.toThrow("not a function");
    await expect(player.run(ask, ["Player 2", "hi"])).rejects.toThrow("not active");
  });

  test("playersMayQuery withholds QUERY_USER [guess]", async () => {
    const { player } = await open(version, { switches: { playersMayQuery: false } });
    await expect(player.run(() => ((CONFIG.queries.x = () => 1), game.users.activeGM.query("x")))).rejects.toThrow(
      "permission",
    );
  });

  test("the active GM is the highest role online, until their last tab closes [API Users, #14728]", async () => {
    const { world, gm, player, join } = await open(version);
    const tabs = [gm, await join("GM"), await join("Assistant GM")];
    await player.run(() =>
      Hooks.on("userConnected", (user, active) => probe.note([user.name, active, game.users.activeGM?.name ?? null])),
    );
    for (const tab of tabs) await tab.leave();
    await world.settled();
    expect(await player.seen()).toEqual([
      ["GM", false, "Assistant GM"],
      ["Assistant GM", false, null],
    ]);
  });

  test("a setting reaches the world, the user or the one client, by its scope [API ClientSettings]", async () => {
    const { gm, player, join } = await open(version);
    const secondTab = await join("Player 1");
    await gm.run(() => game.settings.set("probe", "world", 2));
    await player.run(async () => [
      await game.settings.set("probe", "user", 3),
      await game.settings.set("probe", "client", 4),
    ]);
    expect([await gm.seen(), await secondTab.seen(), await player.seen()]).toEqual([[2], [2, 3], [2, 3, 4]]);
    await expect(player.run(() => game.settings.set("probe", "world", 5))).rejects.toThrow("lacks permission");
    await expect(gm.run(() => game.settings.get("probe", "absent"))).rejects.toThrow("not a registered");
  });

  test("the GM's pause reaches everyone [API Game#togglePause]", async () => {
    const { gm, player } = await open(version);
    await gm.run(() => game.togglePause(true, { broadcast: true }));
    expect(await player.run(() => game.paused)).toBe(true);
  });

  test("a whisper is hidden from others, and a private roll shows but hides its result [API ChatMessage]", async () => {
    const { gm, player } = await open(version);
    await gm.run(async () => {
      await ChatMessage.create({ content: "psst", whisper: ChatMessage.getWhisperRecipients("GM") });
      await new Roll("7").toMessage({}, ChatMessage.applyMode ? { messageMode: "gm" } : { rollMode: "gmroll" });
      await new Roll("7").toMessage({ speaker: ChatMessage.getSpeaker({ actor: await probe.hero() }) });
    });
    const seen = await player.run(() =>
      game.messages.map((m) => [m.alias, m.visible, m.isContentVisible, m.rolls[0]?.total ?? null]),
    );
    expect(seen).toEqual([
      ["GM", false, false, null],
      ["GM", true, false, 7],
      ["Hero", true, true, 7],
    ]);
  });
});
