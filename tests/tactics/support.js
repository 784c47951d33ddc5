/* global token, tact */
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { sitDown } from "../support/table.js";

export const BARE = fileURLToPath(new URL("../stand-in/fixtures/system", import.meta.url));

/** Makes each member from a sample, under their own name, and puts them in the encounter. */
async function addCast({ cast, zones }) {
  const scene = canvas.scene;
  const tactics = await tact.tactics.load();
  await tactics.addSamples();
  const strip = (name, index) => ({
    name,
    shapes: [{ type: "rectangle", x: 500 * index, y: 0, width: 500, height: 900 }],
  });
  await scene.createEmbeddedDocuments("Region", zones.map(strip));
  for (const [index, { name, sample, player, zone, initiative = null, sheet, token: more }] of cast.entries()) {
    let actor = game.actors.getName(sample);
    if (player)
      actor = await Actor.create({
        ...actor.toObject(),
        _id: null,
        name,
        ownership: { [game.users.getName(player).id]: 3 },
      });
    const place = { x: 500 * Math.max(0, zones.indexOf(zone)) + 100 * (index % 4), y: 100 * Math.floor(index / 4) };
    const data = (await actor.getTokenDocument({ name, ...place, ...more })).toObject();
    const [made] = await scene.createEmbeddedDocuments("Token", [data]);
    if (sheet) await made.actor.update({ "flags.tact.tactics.sheet": sheet });
    const row = {
      _id: `row${String(index).padStart(13, "0")}`,
      tokenId: made.id,
      sceneId: scene.id,
      actorId: actor.id,
      initiative,
    };
    await game.combat.createEmbeddedDocuments("Combatant", [row], { keepId: true });
  }
}

/** Adds Tactics' own calls to a user. A string that names a token or a Region stands for it. */
export const withTactics = (user) => ({
  ...user,
  play: (command) =>
    user.run(async (command) => {
      const region = (name) => canvas.scene.regions.getName(name) && `Region.${canvas.scene.regions.getName(name).id}`;
      const named = JSON.parse(JSON.stringify(command), (_, value) =>
        typeof value === "string" ? (token(value)?.uuid ?? region(value) ?? value) : value,
      );
      return (await tact.tactics.load()).play(named);
    }, command),
  encounter: () => user.run(async () => (await tact.tactics.load()).encounter()),
  look: (name) => user.run(async (name) => (await tact.tactics.load()).standing(token(name)), name),
  health: (name) =>
    user.run(async (name) => (await tact.tactics.load()).standing(token(name)).vitals.health.value, name),
  d6: (...faces) =>
    user.run((faces) => {
      const chance = CONFIG.Dice.randomUniform;
      CONFIG.Dice.randomUniform = () => (faces.length > 0 ? 1 - (faces.shift() - 0.5) / 6 : chance());
    }, faces),
  /** `name` is a token's, or else a world actor's. */
  sheet: (name) => user.run((name) => (token(name)?.actor ?? game.actors.getName(name)).flags.tact.tactics.sheet, name),
  async openSheet(name) {
    await user.run(
      async (name) => (await tact.tactics.load()).openSheet(token(name) ?? game.actors.getName(name)),
      name,
    );
    return windowOf(user, "sheet");
  },
  async openLibrary() {
    await user.run(async () => void (await new (game.settings.menus.get("tact.tacticsWindow").type)().render()));
    return windowOf(user, "library");
  },
  library: () => user.run(() => game.settings.get("tact", "tacticsLibrary")),
  importText: (file) =>
    user.run(
      async (text) => (await tact.tactics.load()).importText(text),
      typeof file === "string" ? file : JSON.stringify({ format: "tact-tactics", version: 1, ...file }),
    ),
  exportText: () => user.run(async () => (await tact.tactics.load()).exportText()),
  /** Shows the user an empty tracker for the module to draw in. */
  openTracker: () =>
    user.run(() => {
      const element = document.body.appendChild(document.createElement("section"));
      element.id = "tactics-tracker";
      element.innerHTML = `<header class="combat-tracker-header"></header><ol class="combat-tracker"></ol>`;
      Hooks.callAll("renderCombatTracker", { element, viewed: game.combat, rendered: true }, element);
    }),
  waitingRoll: () => user.run(() => game.combat.flags.tact.tactics.encounter.rolls.at(-1)?.id),
});

/** Works one of Tactics' windows, named by the start of its id, or a dialog. Controls go by their label. */
export function windowOf(user, id) {
  const root = id === "dialog" ? "dialog" : `[id^='tactics-${id}']`;
  const text = () =>
    user.run((root) => document.querySelector(root)?.textContent.replace(/\s+/g, " ").trim() ?? null, root);
  async function act(selector, value) {
    await expect.poll(() => user.run((selector) => document.querySelector(selector) !== null, selector)).toBe(true);
    await user.run(
      async ([selector, value]) => {
        const control = document.querySelector(selector);
        const fire = (target, type) => {
          const event = new document.defaultView.Event(type, { bubbles: true, cancelable: true });
          target.dispatchEvent(Object.assign(event, { button: 0, detail: 1 }));
        };
        if (value === null) fire(control, control.localName === "form" ? "submit" : "click");
        else {
          const option = [...control.querySelectorAll("option")].find(({ textContent }) => textContent === value);
          if (option) option.selected = true;
          else control[control.type === "checkbox" ? "checked" : "value"] = value;
          fire(control, "change");
        }
        await new Promise((resolve) => setTimeout(resolve));
      },
      [selector, value],
    );
  }
  return {
    text,
    press: (label) => act(`${root} [aria-label="${label}"]`, null),
    /** Clicks whatever a selector names. */
    click: (selector) => act(`${root} ${selector}`, null),
    /** `name` is the end of the input's name, such as "resources-0-name". A select takes an option's label. */
    set: (name, value) => act(`${root} [name$='${name}']`, value),
    save: () => act(`form${root}`, null),
    value: (name) => user.run((selector) => document.querySelector(selector).value, `${root} [name$='${name}']`),
  };
}

export const CAST = [
  { name: "Ada", sample: "Warrior", player: "Player 1", initiative: 20 },
  { name: "Bea", sample: "Engineer", player: "Player 2", initiative: 15 },
  { name: "R1", sample: "Raider", initiative: 10 },
  { name: "R2", sample: "Raider", initiative: 9 },
  { name: "Boss", sample: "Warlord", initiative: 5 },
];

/** A table with Tactics on. `cast` is made from the samples; `plain` is a cast of the game system's own. */
export async function sitDownToTactics(options = {}) {
  const {
    cast = CAST,
    plain = [],
    zones = [],
    rounds = { type: "phased" },
    withTact = false,
    begin = true,
    ...rest
  } = options;
  const settings = { "tact.tactics": true, "tact.onByDefault": withTact, ...rest.settings };
  const table = await sitDown({ ...rest, settings, cast: plain, begin: false });
  const [gm, a, b] = [table.gm, table.a, table.b].map(withTactics);
  for (const user of [gm, a, b]) await user.run(async () => void (await tact.tactics.load()));
  if (cast.length > 0) await gm.run(addCast, { cast, zones });
  await gm.play({ type: "configure", rounds });
  if (begin) await gm.combat("startCombat");

  /** Rolls a power with these dice and applies it. */
  async function strike(user, character, power, targets, ...dice) {
    await gm.d6(...dice);
    const rolled = await user.play({ type: "usePower", character, power, targets });
    return rolled.ok ? user.play({ type: "applyRoll", roll: await user.waitingRoll() }) : rolled;
  }
  const go = (user, ...characters) => user.play({ type: "takeTurn", characters });
  return { ...table, gm, a, b, strike, go };
}
