import { describeTrait, effectsOf, type Sheet, slotsOf, standingOf } from "../../rules/tactics";
import { riderText, sheetIn } from "../foundry/cards/lines";
import { actorOf, isTemplate, nameOf } from "../foundry/characters";
import { advantageFor, chooseAdvantage } from "../foundry/next-roll";
import { send } from "../foundry/send";
import { situationOf } from "../foundry/state";
import { namesFor, presetNamed } from "../foundry/storage/library";
import { readActor } from "../foundry/storage/sheet";
import { announce, say, textOf } from "../words";
import { actionsOf } from "./actions";
import { advantageChoices, setTarget, targetsFor } from "./aim";
import { button, commandButton, iconButton, type Sight } from "./buttons";
import { editingTools, powerTools } from "./editing";
import { openStatusForm } from "./forms/status";
import { offersFor } from "./offers";
import { type Aim, powerContext } from "./powers";
import { factsOf } from "./row";
import { show } from "./window";

type Standing = NonNullable<ReturnType<typeof standingOf>>;

const MAX_AMOUNT = 999;

function poolsOf(sight: Sight, character: string, sheet: Sheet, { vitals }: Standing, typed: () => string) {
  async function play(command: { type: "harm" } | { type: "restore"; restores: string }) {
    const amount = Number(typed());
    if (Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT)
      await send(sight.combat?.id ?? null, { ...command, character, amount });
    else announce("warn", say("Sheet.badAmount", { limit: MAX_AMOUNT }));
  }
  const pools = (["endurance", "health"] as const).flatMap((restores) => {
    const [pool, name] = [vitals?.[restores], sheet[restores]?.name ?? ""];
    const restore = () => play({ type: "restore", restores });
    const buttons = [
      iconButton(`restore.${restores}.${character}`, "fa-plus", say("Sheet.restore", { what: name }), restore),
    ];
    return pool ? { name, ...pool, buttons, isHurt: pool.value < pool.max } : [];
  });
  const resources = sheet.resources.map(({ id: resource, name, value, max, takesSlots }) => {
    const step = (by: number, icon: string, key: string) => ({
      ...commandButton(sight, icon, say(key, { what: name }), {
        type: "stock",
        character,
        resource,
        value: Math.max(0, value + by),
      }),
      iconOnly: true,
    });
    return {
      name,
      value,
      max: !takesSlots && max,
      buttons: [step(-1, "fa-minus", "Sheet.less"), step(1, "fa-plus", "Sheet.more")],
    };
  });
  const slots = slotsOf(sheet);
  const harm = () => play({ type: "harm" });
  return {
    pools,
    resources: [...resources, ...(slots ? [{ name: say("Field.slots"), value: slots.used, max: slots.max }] : [])],
    harm: button(`harm.${character}`, "fa-heart-crack", say("Sheet.harm"), harm),
  };
}

function statusesOf(sight: Sight, character: string, { riders }: Standing) {
  const combat = game.user.isGM ? sight.combat : null;
  const remove = (rider: number) =>
    commandButton(sight, "fa-xmark", say("Form.remove"), { type: "removeStatus", character, rider });
  return {
    statuses: riders.map((rider) => ({
      text: riderText(sight.state, rider),
      remove: combat && { ...remove(rider.id), iconOnly: true },
    })),
    addStatus:
      combat &&
      button(`status.${character}`, "fa-plus", say("Sheet.addStatus"), () => openStatusForm(combat, character)),
  };
}

function sheetContext(named: string, choices: Omit<Aim, "targets"> & { amount: string }) {
  const { id, ...sight } = situationOf(named);
  const [actor, sheet, standing] = [actorOf(id), sheetIn(sight.state, id), standingOf(sight.state, id)];
  if (!actor?.testUserPermission(game.user, "OBSERVER") || !sheet || !standing) return undefined;
  const targets = targetsFor(sight, id);
  const zones = sheet.powers.flatMap(effectsOf).some(({ type }) => type === "move") ? sight.state.encounter.zones : [];
  const aim = { ...choices, targets: targets.flatMap((each) => (each.checked ? each.id : [])) };
  const preset = presetNamed(sheet.preset)?.name ?? sheet.preset;
  const template = !sight.combat && isTemplate(id);
  const { pools, ...meters } = poolsOf(sight, id, sheet, standing, () => (template ? `${MAX_AMOUNT}` : choices.amount));
  return {
    name: nameOf(id),
    img: actor.img,
    plays: actor.isOwner && !template,
    scope: actor.isOwner && (template ? say("Refusal.template") : actor.isToken && say("Sheet.tokenOnly")),
    about: [
      say("Sheet.about", { game: preset, level: sheet.level, tier: sheet.tier }),
      ...sheet.roles.map((role) => say(`Role.${role}`)),
    ],
    facts: factsOf(sight, standing),
    tools: editingTools(actor),
    // A library sheet may carry wounds from before it was an enemy's, which every new token would get.
    pools: pools.map((pool) => ({ ...pool, restores: actor.isOwner && (!template || pool.isHurt) })),
    ...meters,
    ...statusesOf(sight, id, standing),
    offers: offersFor(sight, ({ character }) => character === id),
    actions: actionsOf(sight, id, sheet, standing),
    targets,
    amount: choices.amount,
    advantages: advantageChoices(advantageFor(id)),
    zones: zones.map((zone) => ({ value: zone.id, label: zone.name, selected: zone.id === aim.zone })),
    powers: sheet.powers.map((power) => ({ ...powerContext(sight, id, power, aim), tools: powerTools(actor, power) })),
    traits: sheet.traits.map((trait) => ({
      name: trait.name,
      text: describeTrait(trait, namesFor(sheet)).map(textOf),
    })),
    notes: [
      sheet.wants && say("Sheet.wants", { text: sheet.wants }),
      sheet.runsWhen && say("Sheet.runsWhen", { text: sheet.runsWhen }),
      ...sheet.complications.map(({ note }) => say("Sheet.complication", { text: note || say("Sheet.unwritten") })),
    ].filter(Boolean),
  };
}

/** `named` is a token's or an actor's UUID. */
export async function openSheet(named: string): Promise<void> {
  const choices: Parameters<typeof sheetContext>[1] = { zone: undefined, amount: "1" };
  const actor = actorOf(named);
  const reading = actor && readActor(actor);
  if (reading?.state === "unreadable") {
    announce("error", say("Notice.unreadable", { detail: reading.detail }));
    return;
  }
  if (!sheetContext(named, choices)) {
    announce("warn", say("Refusal.noSheet"));
    return;
  }
  await show({
    id: `sheet-${actor?.uuid ?? named}`,
    title: say("Sheet.title", { name: nameOf(named) }),
    icon: "fa-id-card",
    width: 520,
    template: "sheet",
    context: () => sheetContext(named, choices),
    changed(input) {
      const { name, value, dataset } = input;
      if (dataset.target && "checked" in input) setTarget(dataset.target, input.checked);
      else if (name === "zone") choices.zone = value || undefined;
      else if (name === "advantage") chooseAdvantage(named, Number(value));
      else if (name === "amount") choices.amount = value;
    },
    closed: () => chooseAdvantage(named, 0),
  });
}
