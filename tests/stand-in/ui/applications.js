import { beforeAll, describe, expect, test } from "vitest";

function defineProbe() {
  const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
  window.Probe = class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
    static DEFAULT_OPTIONS = { tag: "form", classes: ["probe"], window: { title: "Probe" }, position: { width: 300 } };
    static PARTS = { fields: { template: "fixtures/fields.hbs" }, count: { template: "fixtures/count.hbs" } };
    drawn = 0;
    async _prepareContext() {
      return { drawn: ++this.drawn };
    }
  };
}

export const applicationSpecs = (table) =>
  describe("applications", () => {
    beforeAll(() => table.gm.evaluate(defineProbe));

    // Source: API docs, foundry.applications; DCC hooks renderCombatTracker, which must fire for subclasses too.
    test("options merge down the class chain, and each class in it gets a render hook", async () => {
      const seen = await table.gm.evaluate(async () => {
        class Child extends window.Probe {
          static DEFAULT_OPTIONS = { classes: ["child"], window: { resizable: true } };
        }
        const hooks = [];
        for (const name of ["ApplicationV2", "Probe", "Child"]) Hooks.once(`render${name}`, () => hooks.push(name));
        const app = new Child();
        const unforced = (await app.render()).rendered;
        await app.render({ force: true });
        const listed = foundry.applications.instances.has(app.id);
        await app.close();
        return { hooks, unforced, listed, classes: app.options.classes, title: app.title };
      });
      expect(seen).toEqual({
        hooks: ["Child", "Probe", "ApplicationV2"],
        unforced: false,
        listed: true,
        classes: ["application", "probe", "child"],
        title: "Probe",
      });
    });

    // Source: Draw Steel, which renders single parts. Focus by name has no public source at hand.
    test("a part renders alone, and a named field keeps the focus through a full render", async () => {
      const { gm } = table;
      await gm.evaluate(async () => void (window.app = await new window.Probe().render({ force: true })));
      await gm.getByLabel("Note").fill("typed");
      await gm.evaluate(async () => void (await window.app.render({ parts: ["count"] })));
      expect([await gm.getByLabel("Note").inputValue(), await gm.textContent(".drawn")]).toEqual(["typed", "2"]);
      await gm.evaluate(async () => void (await window.app.render()));
      expect(await gm.evaluate(() => [document.activeElement.name, document.activeElement.value])).toEqual([
        "note",
        "",
      ]);
      await gm.getByLabel("Close Window").click();
    });

    // Source: none at hand. The strict reading is the safe one.
    test("a part with two root elements is refused", async () => {
      const rendering = table.gm.evaluate(() => {
        class Split extends window.Probe {
          static PARTS = { both: { template: "fixtures/two-roots.hbs" } };
        }
        return new Split().render({ force: true });
      });
      await expect(rendering).rejects.toThrow('Template part "both" must render a single HTML element.');
    });

    // Source: DCC's sheets and dialogs, which set submitOnChange and read formData.object.
    test("a change submits the whole form, typed and with flat keys", async () => {
      await table.gm.evaluate(async () => {
        const handler = (event, form, data) => (window.sent = data.object);
        await new window.Probe({ form: { handler, submitOnChange: true, closeOnSubmit: true } }).render({
          force: true,
        });
      });
      await table.gm.getByLabel("On", { exact: true }).click();
      await table.gm.locator(".probe").waitFor({ state: "detached" });
      expect(await table.gm.evaluate(() => window.sent)).toEqual({ note: "", "a.count": 3, on: true });
    });

    // Source: API docs, DialogV2.
    test.each([
      ["Yes", true],
      ["No", false],
      ["Close Window", null],
    ])("a confirmation answered with %s gives %s", async (name, result) => {
      const answer = table.gm.evaluate(() =>
        foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p>", modal: true }),
      );
      await table.gm.getByRole("button", { name, exact: true }).click();
      expect(await answer).toBe(result);
    });
  });
