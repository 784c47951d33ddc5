import * as v from "valibot";
import { dataOf, FORMAT, read, versioned } from "../storage/reading";
import { valueAt } from "../compat/documents";
import { localize } from "../compat/i18n";
import { system } from "../systems";

/** It names its own document, so that a copy which someone makes and keeps is not taken for scratch. */
const Mark = versioned({ id: v.string(), by: v.string() });

/** Creation data for a document that `removeScratch` will find. It needs `keepId`. */
export function marked(): { _id: string } {
  const id = foundry.utils.randomID();
  const data = { _id: id, flags: { tact: { scratch: { format: FORMAT, id, by: game.user.id } } } };
  return data;
}

/** Another GM who is online may be in the middle of their own check. */
function isScratch(document: { id: string | null }): boolean {
  const mark = dataOf(read(Mark, valueAt(document, "flags.tact.scratch")));
  return mark?.id === document.id && (mark.by === game.user.id || !game.users.get(mark.by)?.active);
}

export function made<Document>(document: Document | undefined | null): Document {
  if (!document) throw new Error(localize("selfCheck.declined"));
  return document;
}

export interface Character {
  token: TokenDocument.Implementation;
  actor: Actor.Implementation;
}

/** A wall stands between `hale` and `fallen`, who has 0 HP. `copy` is an unlinked copy of `hale`. */
export interface Scratch extends Record<"hale" | "fallen" | "copy", Character> {
  scene: Scene.Implementation;
}

/** What a token's bar calls the HP. */
export const barAttribute = () => system().fields.hp?.replace(/^system\.|\.value$/g, "") ?? null;

async function makeActor(hp: number): Promise<Actor.Implementation> {
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const type = types.find((each) => /^(character|pc|player|hero)$/i.test(each)) ?? types[0] ?? "base";
  const { hp: path } = system().fields;
  const numbers = foundry.utils.expandObject(path === null ? {} : { [path]: hp });
  // The types know nothing of any system's kinds of actor.
  const systems: object = { ...numbers, type };
  const data = { ...marked(), name: localize("selfCheck.title"), type: "base" as const, ...systems };
  return made(await Actor.implementation.create(data, { keepId: true }));
}

export async function makeScratch(): Promise<Scratch> {
  const map = { width: 1000, height: 1000, padding: 0, grid: { size: 100 }, tokenVision: false };
  const data = { ...marked(), ...map, name: localize("selfCheck.title"), active: false, navigation: false };
  const scene = made(await Scene.implementation.create(data, { keepId: true }));
  await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1000] }]);

  async function place({ id: actorId }: Actor.Implementation, name: string, x: number): Promise<Character> {
    const data = { name, actorId, actorLink: name !== "copy", x, y: 400, bar1: { attribute: barAttribute() } };
    const token = made((await scene.createEmbeddedDocuments("Token", [data]))[0]);
    return { token, actor: made(token.actor) };
  }
  const hale = await place(await makeActor(4), "hale", 300);
  const fallen = await place(await makeActor(0), "fallen", 600);
  return { scene, hale, fallen, copy: await place(hale.actor, "copy", 100) };
}

function leftovers() {
  const actors = game.actors.filter(isScratch);
  // A system may post a card of its own about a scratch actor.
  const cards = game.messages.filter((card) => isScratch(card) || actors.some(({ id }) => id === card.speaker.actor));
  return [...game.combats.filter(isScratch), ...cards, ...actors, ...game.scenes.filter(isScratch)];
}

/** Gives the UUIDs of whatever it could not remove. One failure does not stop the rest. */
export async function removeScratch(): Promise<string[]> {
  for (const document of leftovers()) {
    // The scene stays while anything else does, as the sign that there is more to remove.
    if (document.documentName === "Scene" && leftovers()[0]?.documentName !== "Scene") break;
    await document.delete().catch((error: unknown) => console.warn("TACT |", error));
  }
  return leftovers().map(({ uuid }) => uuid);
}
