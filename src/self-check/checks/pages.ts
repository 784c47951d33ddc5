import { type PlacedToken, storedNumber, valueAt } from "../../compat/documents";
import { system } from "../../systems";
import { renderedApps } from "../../ui/rendered-apps";
import { allOf, call, type Check, type Outcome, until, withMethod } from "../check";
import { barAttribute, required, marked } from "../scratch";
import { hasTracker } from "../stage";

const ROW = ".combat-tracker li.combatant[data-combatant-id]";

const IN_A_ROW = [".token-name", ".combatant-controls", ".token-effects", "[data-action=toggleDefeated]"];

const found = (element: Element, selectors: readonly string[]) =>
  Object.fromEntries(selectors.map((selector) => [selector, element.querySelector(selector) !== null]));

/** It changes nothing, so it can run during a real fight. */
export const tracker: Check = async (_scratch, combat) => {
  if (!hasTracker()) return { skipped: "noInterface" };
  if (!game.combat?.combatant) return { skipped: combat ? "noInterface" : "fightRunning" };
  const { element } = ui.combat;
  await until(() => Object.values(found(element, [ROW, ".tact-panel"])).every(Boolean));
  const selectors = [ROW, "li.active", ...IN_A_ROW.map((part) => `li ${part}`), ".combat-controls", ".tact-panel"];
  return allOf({
    renderCombatTracker: renderedApps.trackers.has(ui.combat),
    ".combat-sidebar": element.matches(".combat-sidebar"),
    ...found(element, selectors),
  });
};

async function withHUD(token: PlacedToken | null, inspect: (element: HTMLElement) => Outcome | Promise<Outcome>) {
  if (!token) return { skipped: "noMap" } as const;
  const hud = canvas.tokens?.hud;
  if (!hud) return { skipped: "noInterface" } as const;
  await call(hud, "bind", token);
  try {
    return await inspect(hud.element);
  } finally {
    await hud.close();
  }
}

export const hud: Check = async ({ healthy }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  return withHUD(healthy.token.object, (element) =>
    allOf({
      renderTokenHUD: [...renderedApps.huds].some((each) => each.element === element),
      "#token-hud": element.matches("#token-hud"),
      ...found(element, [".col.right .control-icon", ".col.left"]),
    }),
  );
};

/** Types -3 on the bar of a token at 0 HP, and records the call to `modifyTokenAttribute`. */
export const bar: Check = async ({ fallen: { token, actor } }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const { hp } = system().fields;
  if (storedNumber(actor, hp) === null) return { skipped: "noHp" };
  return withHUD(token.object, async (element) => {
    const input = element.querySelector<HTMLInputElement>("input[name=bar1]");
    if (!input) return allOf({ "input[name=bar1]": false });
    let given: unknown[] | undefined;
    const spy = (...args: unknown[]) => Promise.resolve((given = args)).then(() => actor);
    await withMethod(actor, "modifyTokenAttribute", spy, () => {
      input.value = "-3";
      input.dispatchEvent(new Event("change", { bubbles: true }));
      return until(() => given !== undefined);
    });
    const expected = [barAttribute(), -3, true, hp?.endsWith(".value")];
    return { seen: { hp: storedNumber(actor, hp), call: given }, expected: { call: expected } };
  });
};

/** Whispers a card to this GM, adds a Roll to it, and checks that its markup survives. */
export const card: Check = async ({ healthy: { token } }) => {
  const door = { character: token.uuid, name: token.name, img: "icons/svg/skull.svg", result: "owed" };
  const template = "modules/tact/templates/card.hbs";
  const content = await foundry.applications.handlebars.renderTemplate(template, { door, owed: true, combat: "none" });
  const data = { ...marked(), content, whisper: [game.user.id] };
  const message = required(await ChatMessage.implementation.create(data, { keepId: true }));
  const roll = await new Roll("1d20").evaluate({ allowInteractive: false });
  await message.update({ rolls: [JSON.stringify(roll)] });

  let hookIsCalled = false;
  const hook = Hooks.on("renderChatMessageHTML", (each) => void (hookIsCalled ||= each === message));
  const element = await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", hook));
  return allOf({
    rollIsKept: valueAt(message.rolls, "0.total") === roll.total,
    renderChatMessageHTML: hookIsCalled,
    ...found(element, [".tact-door [data-offer][data-combat][data-character]"]),
  });
};
