import { describeRefill, type Refill, refillAction, type Sheet, standingOf } from "../../rules/tactics";
import { nameOf } from "../foundry/characters";
import { withAdvantage } from "../foundry/next-roll";
import { namesFor } from "../foundry/storage/library";
import { say, textOf } from "../words";
import { commandButton, type Sight } from "./buttons";
import { moveButtons } from "./row";

type Standing = NonNullable<ReturnType<typeof standingOf>>;

/** With Uses spent on several powers, there is a button for each, which recharges that one first. */
function refillButtons(sight: Sight, character: string, sheet: Sheet, { uses }: Standing, refill: Refill) {
  const icon = refillAction(refill) === "recover" ? "fa-heart-pulse" : "fa-battery-half";
  const hint = textOf(describeRefill(refill, namesFor(sheet)));
  const rolls = typeof refill.amount !== "number";
  const command = { type: "refill", character, refill: refill.id, ...withAdvantage(character, rolls) } as const;
  const spent = sheet.powers.filter((power) =>
    uses.some((each) => each.power === power.id && each.left !== power.uses),
  );
  if (refill.restores !== "uses" || spent.length < 2) return [commandButton(sight, icon, refill.name, command, hint)];
  return spent.map(({ id, name: power }) => {
    const label = say("Button.rechargePower", { refill: refill.name, power });
    return commandButton(
      sight,
      icon,
      label,
      { ...command, powers: [id] },
      say("Sheet.rechargeHint", { refill: hint, power }),
    );
  });
}

/** A sheet's buttons for every action but a power. */
export function actionsOf(sight: Sight, character: string, sheet: Sheet, standing: Standing) {
  const { participants, zones } = sight.state.encounter;
  const fallen = participants.filter(
    ({ id, side }) => id !== character && side === standing.side && standingOf(sight.state, id)?.vitals?.defeated,
  );
  const hustle = commandButton(sight, "fa-person-running", say("Action.hustle"), { type: "hustle", character });
  const advantage = withAdvantage(character, true);
  return [
    ...(sight.combat && zones.length === 0 ? [hustle] : moveButtons(sight, character, standing)),
    ...sheet.refills.flatMap((refill) => refillButtons(sight, character, sheet, standing, refill)),
    commandButton(sight, "fa-hand", say("Action.interact"), { type: "interact", character }),
    commandButton(sight, "fa-dice", say("Button.task"), { type: "interact", character, roll: true, ...advantage }),
    ...(standing.side === "pcs" ? fallen : []).map(({ id: target }) =>
      commandButton(sight, "fa-hand-holding-heart", say("Button.revive", { name: nameOf(target) }), {
        type: "revive",
        character,
        target,
        ...advantage,
      }),
    ),
  ];
}
