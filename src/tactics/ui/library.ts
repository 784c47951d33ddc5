import { ENEMY_TYPES, enemy, engineer, merged, type Power, type Preset, warrior } from "../../rules/tactics";
import { exportWorld } from "../export";
import { actorOf } from "../characters";
import { addCharacters, editedCopiesOf, giveSheet, isVisible, nameOfActor } from "../library";
import { libraryOf, presets, readLibrary, saveLibrary, worldGame } from "../../storage/tactics/library";
import { readActor, saveActor, sheetOf } from "../../storage/tactics/sheet";
import { listOf, localize, translate } from "../i18n";
import { button, iconButton } from "./buttons";
import { givePower } from "./copy-power";
import { confirmed } from "./dialogs";
import { download, upload } from "./files";
import { openPowerForm } from "./forms/power";
import { openPresetForm } from "./forms/preset";
import { openSheet } from "./sheet";
import { show } from "./window";

function sampleButtons() {
  const sheets = [
    warrior(translate),
    engineer(translate),
    ...ENEMY_TYPES.map((type) => enemy(translate, type, worldGame())),
  ];
  const each = sheets.map((sheet) => {
    const { name, enemyType } = sheet;
    const label = enemyType
      ? localize("Library.sampleEnemy", { name, type: localize(`EnemyType.${enemyType}`) })
      : name;
    return button(`sample.${label}`, "fa-user-plus", label, () => addCharacters([sheet]));
  });
  return [button("samples", "fa-users", localize("Library.allSamples"), () => addCharacters(sheets)), ...each];
}

/** Each world actor with a sheet and, for the GM, each token whose sheet was edited apart from its actor's. */
const sheetHolders = () =>
  game.actors.contents.flatMap((actor) => [
    ...(sheetOf(actor) !== null && isVisible(actor) ? [actor] : []),
    ...(game.user.isGM ? editedCopiesOf(actor) : []),
  ]);

function deletionQuestion(kind: "presets" | "powers", { id, name }: Preset | Power): string {
  const users = kind === "presets" ? sheetHolders().filter((actor) => sheetOf(actor)?.preset === id) : [];
  return users.length > 0
    ? localize("Library.confirmDeleteUsed", { name, names: listOf(users.map(nameOfActor)) })
    : localize("Library.confirmDelete", { name });
}

/** Buttons to change or delete one of the world's own presets or powers. */
function entry(kind: "presets" | "powers", item: Preset | Power, edit: () => unknown) {
  const { id, name } = item;
  const remove = async () => {
    if (!(await confirmed(deletionQuestion(kind, item)))) return;
    const stored: { id: string }[] = libraryOf()[kind];
    await saveLibrary({ [kind]: stored.filter((each) => each.id !== id) });
  };
  const isOwn = libraryOf()[kind].some((each) => each.id === id);
  const deletion = isOwn
    ? [iconButton(`delete.${kind}.${id}`, "fa-trash", localize("Library.delete", { name }), remove)]
    : [];
  return {
    id,
    name,
    buttons: [iconButton(`edit.${kind}.${id}`, "fa-pen", localize("Library.edit", { name }), edit), ...deletion],
  };
}

const editPower = (power?: Power) =>
  openPowerForm({
    owner: "library",
    power,
    sheet: null,
    others: () => libraryOf().powers,
    save: (saved) => saveLibrary({ powers: merged(libraryOf().powers, [saved]) }),
  });

function charactersOf() {
  return sheetHolders().map((actor) => {
    const uuid = actor.token?.uuid ?? actor.uuid;
    const name = actor.token ? localize("Library.token", { name: nameOfActor(actor) }) : actor.name;
    const strip = async () => {
      if (await confirmed(localize("Library.confirmStrip", { name }))) await saveActor(actor, { sheet: null });
    };
    const tools =
      game.user.isGM && !actor.token
        ? [iconButton(`strip.${uuid}`, "fa-trash", localize("Library.strip", { name }), strip)]
        : [];
    return { uuid, name, buttons: [button(`open.${uuid}`, "fa-id-card", name, () => openSheet(uuid)), ...tools] };
  });
}

function context() {
  const reading = readLibrary();
  const bare = game.actors.filter((actor) => sheetOf(actor) === null && readActor(actor).state !== "unreadable");
  return {
    fault: reading.state === "unreadable" && localize("Notice.unreadable", { detail: reading.detail }),
    characters: charactersOf(),
    gm: game.user.isGM && {
      bare: bare.map(({ id, name }) => ({ id, name })),
      samples: sampleButtons(),
      games: presets().map(({ id, name }) => ({ id, name, selected: id === libraryOf().game })),
      presets: presets().map((preset) => entry("presets", preset, () => openPresetForm(preset))),
      newPreset: button("newPreset", "fa-plus", localize("Library.newPreset"), () => openPresetForm()),
      powers: libraryOf().powers.map((power) => entry("powers", power, () => editPower(power))),
      newPower: button("newPower", "fa-plus", localize("Sheet.newPower"), () => editPower()),
      exportAll: button("exportAll", "fa-file-export", localize("Library.exportAll"), () =>
        download(game.world.id, exportWorld()),
      ),
    },
  };
}

async function changed(input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): Promise<void> {
  const { name, value, dataset } = input;
  const [file] = ("files" in input && input.files) || [];
  const actor = game.actors.get(value) ?? actorOf(value);
  const power = libraryOf().powers.find(({ id }) => id === dataset.power);
  if (name === "game") return saveLibrary({ game: value || null });
  // Cleared first, so that the same choice can be made again after a failure.
  const blank = input.querySelector("option");
  if (blank) blank.selected = true;
  else input.value = "";
  if (file) await upload(file);
  else if (actor && power) await givePower(actor, power);
  else if (actor) {
    await giveSheet(actor);
    await openSheet(actor.uuid);
  }
}

export const openLibrary = () =>
  show({
    id: "library",
    title: localize("Library.title"),
    icon: "fa-chess-knight",
    width: 500,
    template: "library",
    context,
    changed,
  });
