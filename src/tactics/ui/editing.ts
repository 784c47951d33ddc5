import { merged, type Power } from "../../rules/tactics";
import { exportCharacter } from "../export";
import { nameOfActor } from "../library";
import { sheetOf } from "../../storage/tactics/sheet";
import { localize } from "../i18n";
import { type Button, button, iconButton } from "./buttons";
import { changePowers, copyToLibrary } from "./copy-power";
import { confirmed } from "./dialogs";
import { download } from "./files";
import { openPowerForm } from "./forms/power";
import { openSheetForm } from "./forms/sheet";

type Actor = Actor.Implementation;

const editPower = (actor: Actor, power?: Power) =>
  openPowerForm({
    owner: actor.uuid,
    power,
    sheet: sheetOf(actor),
    others: () => sheetOf(actor)?.powers ?? [],
    save: (saved) => changePowers(actor, (powers) => merged(powers, [saved])),
  });

export function editingTools(actor: Actor): Button[] {
  const exported = () => download(nameOfActor(actor), exportCharacter(actor));
  const tools = [
    button(`edit.${actor.uuid}`, "fa-pen", localize("Sheet.edit"), () => openSheetForm(actor)),
    button(`newPower.${actor.uuid}`, "fa-plus", localize("Sheet.newPower"), () => editPower(actor)),
    iconButton(`export.${actor.uuid}`, "fa-file-export", localize("Library.export"), exported),
  ];
  return actor.isOwner ? tools : [];
}

export function powerTools(actor: Actor, power: Power): Button[] {
  const [key, { name }] = [`${actor.uuid}.${power.id}`, power];
  const remove = async () => {
    if (!(await confirmed(localize("Library.confirmDelete", { name })))) return;
    await changePowers(actor, (powers) => powers.filter(({ id }) => id !== power.id));
  };
  const keep = () => copyToLibrary(actor, power);
  const tools = [
    iconButton(`editPower.${key}`, "fa-pen", localize("Library.edit", { name }), () => editPower(actor, power)),
    ...(game.user.isGM ? [iconButton(`keepPower.${key}`, "fa-book", localize("Library.keep", { name }), keep)] : []),
    iconButton(`deletePower.${key}`, "fa-trash", localize("Library.delete", { name }), remove),
  ];
  return actor.isOwner ? tools : [];
}
