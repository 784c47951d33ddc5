import { exportText, type Power } from "../../rules/tactics";
import { namedSheetOf } from "../foundry/library";
import { libraryOf, merged, saveLibrary } from "../foundry/storage/library";
import { saveActor, sheetOf } from "../foundry/storage/sheet";
import { announce, say } from "../words";
import { type Button, button, iconButton } from "./buttons";
import { download } from "./files";
import { openPowerForm } from "./forms/power";
import { openSheetForm } from "./forms/sheet";

type Actor = Actor.Implementation;

/** Whoever is asked sees the name as text. */
export async function confirmed(question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title: "TACTICS.title" }, content })) === true;
}

/** Reads the sheet afresh, so that a form left open takes back nothing that has happened since. */
export async function changePowers(actor: Actor, change: (powers: Power[]) => Power[]): Promise<void> {
  const sheet = sheetOf(actor);
  if (sheet) await saveActor(actor, { sheet: { ...sheet, powers: change(sheet.powers) } });
}

const editPower = (actor: Actor, power?: Power) =>
  openPowerForm({
    owner: actor.uuid,
    power,
    sheet: sheetOf(actor),
    others: () => sheetOf(actor)?.powers ?? [],
    save: (saved) => changePowers(actor, (powers) => merged(powers, [saved])),
  });

export function editingTools(actor: Actor): Button[] {
  const exported = () => download(actor.name, exportText({ characters: namedSheetOf(actor) }));
  const tools = [
    button(`edit.${actor.uuid}`, "fa-pen", say("Sheet.edit"), () => openSheetForm(actor)),
    button(`newPower.${actor.uuid}`, "fa-plus", say("Sheet.newPower"), () => editPower(actor)),
    iconButton(`export.${actor.uuid}`, "fa-file-export", say("Library.export"), exported),
  ];
  return actor.isOwner ? tools : [];
}

export function powerTools(actor: Actor, power: Power): Button[] {
  const [key, { name }] = [`${actor.uuid}.${power.id}`, power];
  const remove = async () => {
    if (!(await confirmed(say("Library.confirmDelete", { name })))) return;
    await changePowers(actor, (powers) => powers.filter(({ id }) => id !== power.id));
  };
  const keep = async () => {
    await saveLibrary({ powers: merged(libraryOf().powers, [power]) });
    announce("info", say("Library.kept", { name }));
  };
  const tools = [
    iconButton(`editPower.${key}`, "fa-pen", say("Library.edit", { name }), () => editPower(actor, power)),
    ...(game.user.isGM ? [iconButton(`keepPower.${key}`, "fa-book", say("Library.keep", { name }), keep)] : []),
    iconButton(`deletePower.${key}`, "fa-trash", say("Library.delete", { name }), remove),
  ];
  return actor.isOwner ? tools : [];
}
