import { describeTrait, effectsOf, type Sheet, slotsOf, standingOf } from "../../rules/tactics";
import { riderText, sheetIn } from "../../chat/tactics/lines";
import { actorOf, isTemplate, nameOf } from "../characters";
import { advantageFor, chooseAdvantage } from "../next-roll";
import { send } from "../send";
import { situationOf } from "../state";
import { namesFor, presetNamed } from "../../storage/tactics/library";
import { readActor } from "../../storage/tactics/sheet";
import { announce, localize, textOf } from "../i18n";
import { actionsOf } from "./actions";
import { advantageChoices, setTarget, targetsFor } from "./aim";
import { button, commandButton, iconButton, type ViewContext } from "./buttons";
import { editingTools, powerTools } from "./editing";
import { openStatusForm } from "./forms/status";
import { offersFor } from "./offers";
import { type Aim, powerContext } from "./powers";
import { factsOf } from "./standing";
import { show } from "./window";

type Standing = NonNullable<ReturnType<typeof standingOf>>;

const MAX_AMOUNT = 999;

function poolsOf(viewContext: ViewContext, character: string, sheet: Sheet, { vitals }: Standing, typed: () => string) {
  async function play(command: { type: "harm" } | { type: "restore"; restores: string }) {
    const amount = Number(typed());
    if (Number.isInteger(amount) && amount >= 1 && amount <= MAX_AMOUNT)
      await send(viewContext.combat?.id ?? null, { ...command, character, amount });
    else announce("warn", localize("Sheet.badAmount", { limit: MAX_AMOUNT }));
  }
  const pools = (["endurance", "health"] as const).flatMap((restores) => {
    const [pool, name] = [vitals?.[restores], sheet[restores]?.name ?? ""];
    const restore = () => play({ type: "restore", restores });
    const buttons = [
      iconButton(`restore.${restores}.${character}`, "fa-plus", localize("Sheet.restore", { what: name }), restore),
    ];
    return pool ? { name, ...pool, buttons, isHurt: pool.value < pool.max } : [];
  });
  const resources = sheet.resources.map(({ id: resource, name, value, max, takesSlots }) => {
    const step = (by: number, icon: string, key: string) => ({
      ...commandButton(viewContext, icon, localize(key, { what: name }), {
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
    resources: [...resources, ...(slots ? [{ name: localize("Field.slots"), value: slots.used, max: slots.max }] : [])],
    harm: button(`harm.${character}`, "fa-heart-crack", localize("Sheet.harm"), harm),
  };
}

function statusesOf(viewContext: ViewContext, character: string, { riders }: Standing) {
  const combat = game.user.isGM ? viewContext.combat : null;
  const remove = (rider: number) =>
    commandButton(viewContext, "fa-xmark", localize("Form.remove"), { type: "removeStatus", character, rider });
  return {
    statuses: riders.map((rider) => ({
      text: riderText(viewContext.state, rider),
      remove: combat && { ...remove(rider.id), iconOnly: true },
    })),
    addStatus:
      combat &&
      button(`status.${character}`, "fa-plus", localize("Sheet.addStatus"), () => openStatusForm(combat, character)),
  };
}

function sheetContext(named: string, choices: Omit<Aim, "targets"> & { amount: string }) {
  const { id, ...viewContext } = situationOf(named);
  const [actor, sheet, standing] = [actorOf(id), sheetIn(viewContext.state, id), standingOf(viewContext.state, id)];
  if (!actor?.testUserPermission(game.user, "OBSERVER") || !sheet || !standing) return undefined;
  const targets = targetsFor(viewContext, id);
  const zones = sheet.powers.flatMap(effectsOf).some(({ type }) => type === "move")
    ? viewContext.state.encounter.zones
    : [];
  const aim = { ...choices, targets: targets.flatMap((each) => (each.checked ? each.id : [])) };
  const preset = presetNamed(sheet.preset)?.name ?? sheet.preset;
  const template = !viewContext.combat && isTemplate(id);
  const { pools, ...meters } = poolsOf(viewContext, id, sheet, standing, () =>
    template ? `${MAX_AMOUNT}` : choices.amount,
  );
  return {
    name: nameOf(id),
    img: actor.img,
    plays: actor.isOwner && !template,
    scope: actor.isOwner && (template ? localize("Refusal.template") : actor.isToken && localize("Sheet.tokenOnly")),
    about: [
      localize("Sheet.about", { game: preset, level: sheet.level, tier: sheet.tier }),
      ...sheet.roles.map((role) => localize(`Role.${role}`)),
    ],
    facts: factsOf(viewContext, standing),
    tools: editingTools(actor),
    // A library sheet may carry wounds from before it was an enemy's, which every new token would get.
    pools: pools.map((pool) => ({ ...pool, restores: actor.isOwner && (!template || pool.isHurt) })),
    ...meters,
    ...statusesOf(viewContext, id, standing),
    offers: offersFor(viewContext, ({ character }) => character === id),
    actions: actionsOf(viewContext, id, sheet, standing),
    targets,
    amount: choices.amount,
    advantages: advantageChoices(advantageFor(id)),
    zones: zones.map((zone) => ({ value: zone.id, label: zone.name, selected: zone.id === aim.zone })),
    powers: sheet.powers.map((power) => ({
      ...powerContext(viewContext, id, power, aim),
      tools: powerTools(actor, power),
    })),
    traits: sheet.traits.map((trait) => ({
      name: trait.name,
      text: describeTrait(trait, namesFor(sheet)).map(textOf),
    })),
    notes: [
      sheet.wants && localize("Sheet.wants", { text: sheet.wants }),
      sheet.runsWhen && localize("Sheet.runsWhen", { text: sheet.runsWhen }),
      ...sheet.complications.map(({ note }) =>
        localize("Sheet.complication", { text: note || localize("Sheet.unwritten") }),
      ),
    ].filter(Boolean),
  };
}

/** `named` is a token's or an actor's UUID. */
export async function openSheet(named: string): Promise<void> {
  const choices: Parameters<typeof sheetContext>[1] = { zone: undefined, amount: "1" };
  const actor = actorOf(named);
  const reading = actor && readActor(actor);
  if (reading?.state === "unreadable") {
    announce("error", localize("Notice.unreadable", { detail: reading.detail }));
    return;
  }
  if (!sheetContext(named, choices)) {
    announce("warn", localize("Refusal.noSheet"));
    return;
  }
  await show({
    id: `sheet-${actor?.uuid ?? named}`,
    title: localize("Sheet.title", { name: nameOf(named) }),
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
