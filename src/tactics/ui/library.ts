import {
  ENEMY_TYPES,
  enemy,
  engineer,
  newSheet,
  type Power,
  type Preset,
  valiantHorizon,
  warrior,
} from "../../rules/tactics";
import { addCharacters, exportWorld } from "../foundry/library";
import { libraryOf, merged, presets, readLibrary, saveLibrary, worldGame } from "../foundry/storage/library";
import { readActor, saveActor, sheetOf } from "../foundry/storage/sheet";
import { announce, say, translate } from "../words";
import { button, iconButton } from "./buttons";
import { changePowers, confirmed } from "./editing";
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
    const label = enemyType ? say("Library.sampleEnemy", { name, type: say(`EnemyType.${enemyType}`) }) : name;
    return button(`sample.${label}`, "fa-user-plus", label, () => addCharacters([sheet]));
  });
  return [button("samples", "fa-users", say("Library.allSamples"), () => addCharacters(sheets)), ...each];
}

/** Buttons to change or delete one of the world's own presets or powers. */
function entry(kind: "presets" | "powers", { id, name }: Preset | Power, edit: () => unknown) {
  const remove = async () => {
    if (!(await confirmed(say("Library.confirmDelete", { name })))) return;
    const stored: { id: string }[] = libraryOf()[kind];
    await saveLibrary({ [kind]: stored.filter((each) => each.id !== id) });
  };
  const isOwn = libraryOf()[kind].some((each) => each.id === id);
  const deletion = isOwn
    ? [iconButton(`delete.${kind}.${id}`, "fa-trash", say("Library.delete", { name }), remove)]
    : [];
  return {
    id,
    name,
    buttons: [iconButton(`edit.${kind}.${id}`, "fa-pen", say("Library.edit", { name }), edit), ...deletion],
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
  const seen = game.actors.filter(
    (actor) => sheetOf(actor) !== null && actor.testUserPermission(game.user, "OBSERVER"),
  );
  return seen.map((actor) => {
    const { uuid, name } = actor;
    const strip = async () => {
      if (await confirmed(say("Library.confirmStrip", { name }))) await saveActor(actor, { sheet: null });
    };
    const tools = game.user.isGM
      ? [iconButton(`strip.${uuid}`, "fa-trash", say("Library.strip", { name }), strip)]
      : [];
    return { uuid, name, buttons: [button(`open.${uuid}`, "fa-id-card", name, () => openSheet(uuid)), ...tools] };
  });
}

function context() {
  const reading = readLibrary();
  const bare = game.actors.filter((actor) => sheetOf(actor) === null && readActor(actor).state !== "unreadable");
  return {
    fault: reading.state === "unreadable" && say("Notice.unreadable", { detail: reading.detail }),
    characters: charactersOf(),
    gm: game.user.isGM && {
      bare: bare.map(({ id, name }) => ({ id, name })),
      samples: sampleButtons(),
      games: presets().map(({ id, name }) => ({ id, name, selected: id === libraryOf().game })),
      presets: presets().map((preset) => entry("presets", preset, () => openPresetForm(preset))),
      newPreset: button("newPreset", "fa-plus", say("Library.newPreset"), () => openPresetForm()),
      powers: libraryOf().powers.map((power) => entry("powers", power, () => editPower(power))),
      newPower: button("newPower", "fa-plus", say("Sheet.newPower"), () => editPower()),
      exportAll: button("exportAll", "fa-file-export", say("Library.exportAll"), () =>
        download(game.world.id, exportWorld()),
      ),
    },
  };
}

async function changed(input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): Promise<void> {
  const { name, value, dataset } = input;
  const [file] = ("files" in input && input.files) || [];
  const actor = game.actors.find(({ id, uuid }) => id === value || uuid === value);
  const power = libraryOf().powers.find(({ id }) => id === dataset.power);
  if (name === "game") return saveLibrary({ game: value || null });
  if (file) await upload(file);
  else if (actor && power) {
    await changePowers(actor, (powers) => merged(powers, [power]));
    announce("info", say("Library.given", { power: power.name, name: actor.name }));
  } else if (actor) {
    await saveActor(actor, {
      sheet: newSheet(worldGame() ?? valiantHorizon(translate), { name: actor.name.slice(0, 100) }),
    });
    await openSheet(actor.uuid);
  }
  input.value = "";
}

export const openLibrary = () =>
  show({
    id: "library",
    title: say("Library.title"),
    icon: "fa-chess-knight",
    width: 500,
    template: "library",
    context,
    changed,
  });
