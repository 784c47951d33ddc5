import { expect, onTestFinished } from "vitest";
import { settle } from "../../browser/support/settle.js";
import { openRoom } from "../../browser/support/play.js";
import { installShorthand, seatCast } from "../../support/in-client.js";
import { CAST, seated } from "../../support/table.js";
import { folder } from "../dcc/support.js";

/** In place of Foundry's templates for a form's footer and its tabs. */
const BUTTONS = `<div>{{#each buttons}}<button type="{{type}}" data-action="{{action}}">{{localize label}}</button>{{/each}}</div>`;

async function addRows(cast) {
  const rows = cast.map(({ name, initiative }) => {
    const { id, actorId } = globalThis.token(name);
    return { tokenId: id, sceneId: canvas.scene.id, actorId, initiative };
  });
  await game.combat.createEmbeddedDocuments("Combatant", rows);
}

function recordNotices() {
  globalThis.heard = [];
  const notify = ui.notifications.notify.bind(ui.notifications);
  ui.notifications.notify = (message, ...rest) => (globalThis.heard.push(message), notify(message, ...rest));
}

/**
 * The GM and seat A at pages of a world with these modules, which load before TACT. `lateModules` load after it.
 * Each user has the clicks of `joinTable` and, under `does`, the calls of `sitDown`. The test fails on any page's error.
 */
export async function sitWith(peers, { cast = CAST, lateModules = [], ...options } = {}) {
  const modules = [folder("../peers/page-aids"), ...peers, folder("../../.."), ...lateModules];
  const room = await openRoom({ world: "empty", modules, ...options });
  onTestFinished(async () => {
    // The stand-in has none of Foundry's own textures.
    const errors = room.takeErrors().filter((error) => !error.includes("/ui/denim075.png"));
    await room.close();
    expect(errors).toEqual([]);
  });
  async function join(name) {
    const user = await room.join(name);
    await user.page.evaluate(installShorthand);
    await user.page.evaluate(recordNotices);
    await user.page.route("**/templates/generic/*", (route) => route.fulfill({ body: BUTTONS }));
    const run = (script, argument) => user.page.evaluate(script, argument);
    const does = seated({ settled: () => settle(room.world) }, { run });
    /** The notifications since the last call. */
    const heard = () => run(() => globalThis.heard.splice(0));
    return { ...user, does, heard };
  }
  const [gm, a] = [await join("GM"), await join("Player 1")];
  await gm.does.run(() => canvas.scene.update({ width: 1200, height: 600, padding: 0 }).then(() => {}));
  // Carousel throws if a row arrives before it has drawn the new encounter.
  await gm.does.run(
    seatCast,
    cast.map((member) => ({ ...member, late: true })),
  );
  await gm.does.run(addRows, cast);
  return { gm, a, join };
}
