/* global actor, sheet */
import { describe, expect, test } from "vitest";
import { sitDown } from "../support/table.js";

const HP = "system.attributes.hp.value";

async function openSheet(name) {
  class Sheet extends foundry.appv1.sheets.ActorSheet {
    async _renderInner() {
      const form = document.createElement("form");
      form.innerHTML = Object.entries(this.actor.system.attributes.hp)
        .filter(([key]) => ["value", "max"].includes(key))
        .map(([key, value]) => `<input type="number" name="system.attributes.hp.${key}" value="${value}">`)
        .join("");
      // A headless page keeps no default values.
      for (const input of form.children) input.defaultValue = input.value;
      return [form];
    }
  }
  globalThis.sheet = new Sheet(actor(name)).render(true);
}

async function type([field, value]) {
  sheet.element.find(`[name="${field}"]`)[0].value = value;
  await sheet.submit();
}

describe.each([13, 14])("an ApplicationV1 sheet on Foundry %i", (version) => {
  test("HP typed on it stops at Death's Door", async () => {
    const { a } = await sitDown({ version });
    await a.run(openSheet, "A1");
    await a.run(type, [HP, -3]);
    expect([await a.hp("A1"), await a.standing("A1")]).toEqual([0, "active"]);
  });

  test("HP that it still shows from before a hit does not undo the hit", async () => {
    const { gm, a } = await sitDown({ version });
    await a.run(openSheet, "A1");
    await gm.run(async (path) => void (await actor("A1").update({ [path]: 1 }, { render: false })), HP);
    await a.run(type, ["system.attributes.hp.max", 4]);
    expect(await a.hp("A1")).toBe(1);
  });
});
