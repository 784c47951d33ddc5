import { rangeBetween, standingOf } from "../../rules/tactics";
import { riderText, sheetIn } from "../../chat/tactics/lines";
import { actorOf, isSecret } from "../characters";
import { withAdvantage } from "../next-roll";
import { localize } from "../i18n";
import { type Button, commandButton, foldButton, iconButton, type ViewContext } from "./buttons";
import { openSheet } from "./sheet";

type Standing = NonNullable<ReturnType<typeof standingOf>>;

export const sheetButton = (id: string) =>
  iconButton(`sheet.${id}`, "fa-id-card", localize("Sheet.open"), () => openSheet(id));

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

export function factsOf({ state }: ViewContext, standing: Standing, { numbers = true } = {}): string[] {
  const { enemyType, tierGap, defeated, vitals, acting, actionsLeft, freeActions } = standing;
  const facts = [
    enemyType && localize(`EnemyType.${enemyType}`),
    numbers && tierGap !== 0 && localize(tierGap > 0 ? "Row.tierUp" : "Row.tierDown", { gap: Math.abs(tierGap) }),
    vitals && (defeated ? localize("Row.defeated") : vitals.staggered && localize("Row.staggered")),
    acting && (vitals !== null || state.encounter.zones.length > 0) && localize("Row.actions", { count: actionsLeft }),
    ...freeActions.map((action) => localize("Row.free", { action: localize(`Action.${action}`) })),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

function turnButton(viewContext: ViewContext, id: string, { side, acting, acted, defeated, slot }: Standing): Button[] {
  const { rounds, round, step } = viewContext.state.encounter;
  if (rounds.type === "standard" || round === 0 || slot === null) return [];
  if (acting) return [commandButton(viewContext, "fa-check", localize("Button.done"), { type: "endTurn", step })];
  if (acted || defeated) return [];
  const go = commandButton(viewContext, "fa-play", localize(game.user.isGM ? "Button.activate" : "Button.go"), {
    type: "takeTurn",
    characters: [id],
    step,
  });
  return [{ ...go, iconOnly: side === "enemies" }];
}

/** What goes under a row of the tracker, if there is anything to show. */
export function rowContext(viewContext: ViewContext, id: string) {
  const { encounter } = viewContext.state;
  const standing = standingOf(viewContext.state, id);
  if (!standing || (!game.user.isGM && isSecret(viewContext.combat, id))) return undefined;
  const [actor, sheet] = [actorOf(id), sheetIn(viewContext.state, id)];
  const owns = game.user.isGM || actor?.isOwner === true;
  const sees = actor?.testUserPermission(game.user, "OBSERVER") === true;
  const zoneName = encounter.zones.find((each) => each.id === standing.zone)?.name;
  const zone = zoneName ?? localize("Row.noZone");
  const fold =
    encounter.zones.length > 0 && foldButton(`tactics.zone.${id}`, "fa-location-dot", zone, localize("Row.move"));
  const pools = (["endurance", "health"] as const).flatMap((key) => {
    const [pool, name] = [standing.vitals?.[key], sheet?.[key]?.name];
    return sees && pool && name ? localize("Row.pool", { name, ...pool }) : [];
  });
  const context = {
    acted: encounter.rounds.type !== "standard" && standing.acted && !standing.acting,
    defeated: standing.defeated,
    facts: [
      ...pools,
      ...factsOf(viewContext, standing, { numbers: sees }),
      ...(fold && !owns ? [zoneName ? localize("Row.inZone", { zone }) : zone] : []),
    ],
    riders: standing.riders.map((rider) => riderText(viewContext.state, rider)),
    buttons: [
      ...(fold && owns ? [fold] : []),
      ...(sheet && sees ? [sheetButton(id)] : []),
      ...(owns ? turnButton(viewContext, id, standing) : []),
    ],
    moves: fold && owns && fold.open ? moveButtons(viewContext, id, standing) : [],
  };
  return context.acted || context.facts.length + context.buttons.length > 0 ? context : undefined;
}
