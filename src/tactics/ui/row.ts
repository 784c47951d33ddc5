import { rangeBetween, standingOf } from "../../rules/tactics";
import { riderText, sheetIn } from "../foundry/cards/lines";
import { actorOf, isSecret } from "../foundry/characters";
import { withAdvantage } from "../foundry/next-roll";
import { say } from "../words";
import { type Button, commandButton, foldButton, iconButton, type Sight } from "./buttons";
import { openSheet } from "./sheet";

type Standing = NonNullable<ReturnType<typeof standingOf>>;

export const sheetButton = (id: string) =>
  iconButton(`sheet.${id}`, "fa-id-card", say("Sheet.open"), () => openSheet(id));

/** A Hustle to each Near zone. Before the fight, and for a GM out of turn, any zone is simply chosen. */
export function moveButtons(sight: Sight, character: string, { zone: from, acting }: Standing): Button[] {
  const { zones, round } = sight.state.encounter;
  const isPlacing = round === 0 || (game.user.isGM && !acting);
  return zones.flatMap(({ id: zone, name, entry }) => {
    if (zone === from) return [];
    if (isPlacing)
      return commandButton(
        sight,
        "fa-location-dot",
        name,
        { type: "place", character, zone },
        say("Button.placeIn", { zone: name }),
      );
    if ((rangeBetween(zones, from, zone) ?? "near") !== "near") return [];
    const label =
      entry === null ? say("Button.hustleTo", { zone: name }) : say("Button.hustleRoll", { zone: name, entry });
    return commandButton(sight, "fa-person-running", label, {
      type: "hustle",
      character,
      zone,
      ...withAdvantage(character, entry !== null),
    });
  });
}

export function factsOf({ state }: Sight, standing: Standing, { numbers = true } = {}): string[] {
  const { enemyType, tierGap, defeated, vitals, acting, actionsLeft, freeActions } = standing;
  const facts = [
    enemyType && say(`EnemyType.${enemyType}`),
    numbers && tierGap !== 0 && say(tierGap > 0 ? "Row.tierUp" : "Row.tierDown", { gap: Math.abs(tierGap) }),
    vitals && (defeated ? say("Row.defeated") : vitals.staggered && say("Row.staggered")),
    acting && (vitals !== null || state.encounter.zones.length > 0) && say("Row.actions", { count: actionsLeft }),
    ...freeActions.map((action) => say("Row.free", { action: say(`Action.${action}`) })),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

function turnButton(sight: Sight, id: string, { side, acting, acted, defeated, slot }: Standing): Button[] {
  const { rounds, round, step } = sight.state.encounter;
  if (rounds.type === "standard" || round === 0 || slot === null) return [];
  if (acting) return [commandButton(sight, "fa-check", say("Button.done"), { type: "endTurn", step })];
  if (acted || defeated) return [];
  const go = commandButton(sight, "fa-play", say(game.user.isGM ? "Button.activate" : "Button.go"), {
    type: "takeTurn",
    characters: [id],
    step,
  });
  return [{ ...go, iconOnly: side === "enemies" }];
}

/** What goes under a row of the tracker, if there is anything to show. */
export function rowContext(sight: Sight, id: string) {
  const { encounter } = sight.state;
  const standing = standingOf(sight.state, id);
  if (!standing || (!game.user.isGM && isSecret(sight.combat, id))) return undefined;
  const [actor, sheet] = [actorOf(id), sheetIn(sight.state, id)];
  const owns = game.user.isGM || actor?.isOwner === true;
  const sees = actor?.testUserPermission(game.user, "OBSERVER") === true;
  const zoneName = encounter.zones.find((each) => each.id === standing.zone)?.name;
  const zone = zoneName ?? say("Row.noZone");
  const fold = encounter.zones.length > 0 && foldButton(`tactics.zone.${id}`, "fa-location-dot", zone, say("Row.move"));
  const pools = (["endurance", "health"] as const).flatMap((key) => {
    const [pool, name] = [standing.vitals?.[key], sheet?.[key]?.name];
    return sees && pool && name ? say("Row.pool", { name, ...pool }) : [];
  });
  const context = {
    acted: encounter.rounds.type !== "standard" && standing.acted && !standing.acting,
    defeated: standing.defeated,
    facts: [
      ...pools,
      ...factsOf(sight, standing, { numbers: sees }),
      ...(fold && !owns ? [zoneName ? say("Row.inZone", { zone }) : zone] : []),
    ],
    riders: standing.riders.map((rider) => riderText(sight.state, rider)),
    buttons: [
      ...(fold && owns ? [fold] : []),
      ...(sheet && sees ? [sheetButton(id)] : []),
      ...(owns ? turnButton(sight, id, standing) : []),
    ],
    moves: fold && owns && fold.open ? moveButtons(sight, id, standing) : [],
  };
  return context.acted || context.facts.length + context.buttons.length > 0 ? context : undefined;
}
