import { describeRefill, rangeBetween, type Refill, refillAction, type Sheet, standingOf } from "../../rules/tactics";
import { nameOf } from "../characters";
import { withAdvantage } from "../next-roll";
import { namesFor } from "../../storage/tactics/library";
import { localize, textOf } from "../i18n";
import { type Button, commandButton, type ViewContext } from "./buttons";
import type { Standing } from "./standing";

/** A Hustle to each Near zone. Before the fight, and for a GM out of turn, any zone is simply chosen. */
export function moveButtons(viewContext: ViewContext, character: string, { zone: from, acting }: Standing): Button[] {
  const { zones, round } = viewContext.state.encounter;
  const isPlacing = round === 0 || (game.user.isGM && !acting);
  return zones.flatMap(({ id: zone, name, entry }) => {
    if (zone === from) return [];
    if (isPlacing)
      return commandButton(
        viewContext,
        "fa-location-dot",
        name,
        { type: "place", character, zone },
        localize("Button.placeIn", { zone: name }),
      );
    if ((rangeBetween(zones, from, zone) ?? "near") !== "near") return [];
    const label =
      entry === null
        ? localize("Button.hustleTo", { zone: name })
        : localize("Button.hustleRoll", { zone: name, entry });
    return commandButton(viewContext, "fa-person-running", label, {
      type: "hustle",
      character,
      zone,
      ...withAdvantage(character, entry !== null),
    });
  });
}

/** With Uses spent on several powers, there is a button for each, which recharges that one first. */
function refillButtons(viewContext: ViewContext, character: string, sheet: Sheet, { uses }: Standing, refill: Refill) {
  const icon = refillAction(refill) === "recover" ? "fa-heart-pulse" : "fa-battery-half";
  const hint = textOf(describeRefill(refill, namesFor(sheet)));
  const rolls = typeof refill.amount !== "number";
  const command = { type: "refill", character, refill: refill.id, ...withAdvantage(character, rolls) } as const;
  const spent = sheet.powers.filter((power) =>
    uses.some((each) => each.power === power.id && each.left !== power.uses),
  );
  if (refill.restores !== "uses" || spent.length < 2)
    return [commandButton(viewContext, icon, refill.name, command, hint)];
  return spent.map(({ id, name: power }) => {
    const label = localize("Button.rechargePower", { refill: refill.name, power });
    return commandButton(
      viewContext,
      icon,
      label,
      { ...command, powers: [id] },
      localize("Sheet.rechargeHint", { refill: hint, power }),
    );
  });
}

/** A sheet's buttons for every action but a power. */
export function actionsOf(viewContext: ViewContext, character: string, sheet: Sheet, standing: Standing) {
  const { participants, zones } = viewContext.state.encounter;
  const fallen = participants.filter(
    ({ id, side }) => id !== character && side === standing.side && standingOf(viewContext.state, id)?.vitals?.defeated,
  );
  const hustle = commandButton(viewContext, "fa-person-running", localize("Action.hustle"), {
    type: "hustle",
    character,
  });
  const advantage = withAdvantage(character, true);
  return [
    ...(viewContext.combat && zones.length === 0 ? [hustle] : moveButtons(viewContext, character, standing)),
    ...sheet.refills.flatMap((refill) => refillButtons(viewContext, character, sheet, standing, refill)),
    commandButton(viewContext, "fa-hand", localize("Action.interact"), { type: "interact", character }),
    commandButton(viewContext, "fa-dice", localize("Button.task"), {
      type: "interact",
      character,
      roll: true,
      ...advantage,
    }),
    ...(standing.side === "pcs" ? fallen : []).map(({ id: target }) =>
      commandButton(viewContext, "fa-hand-holding-heart", localize("Button.revive", { name: nameOf(target) }), {
        type: "revive",
        character,
        target,
        ...advantage,
      }),
    ),
  ];
}
