import { standingOf } from "../../rules/tactics";
import { riderText, sheetIn } from "../../chat/tactics/lines";
import { actorOf, isSecret } from "../characters";
import { localize } from "../i18n";
import { type Button, commandButton, foldButton, iconButton, type ViewContext } from "./buttons";
import { openSheet } from "./sheet";
import { moveButtons } from "./actions";
import { factsOf, type Standing } from "./standing";

export const sheetButton = (id: string) =>
  iconButton(`sheet.${id}`, "fa-id-card", localize("Sheet.open"), () => openSheet(id));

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
