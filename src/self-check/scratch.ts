import * as v from "valibot";
import { dataOf, FORMAT, read, versioned } from "../storage/reading";
import { valueAt } from "../compat/documents";
import { localize } from "../compat/i18n";
import { system } from "../systems";

/** The flag holds its document's own id, so that a user's copy of a scratch document is not deleted. */
const Mark = versioned({ id: v.string(), by: v.string() });

/** Creation data for a document that `removeScratch` will find. It needs `keepId`. */
export function marked(): { _id: string } {
  const id = foundry.utils.randomID();
  const data = { _id: id, flags: { tact: { scratch: { format: FORMAT, id, by: game.user.id } } } };
  return data;
}

/** Skips the documents of another GM who is online, and may be running their own check. */
function isScratch(document: { id: string | null }): boolean {
  const mark = dataOf(read(Mark, valueAt(document, "flags.tact.scratch")));
  return mark?.id === document.id && (mark.by === game.user.id || !game.users.get(mark.by)?.active);
}

export function required<Document>(document: Document | undefined | null): Document {
  if (!document) throw new Error(localize("selfCheck.declined"));
  return document;
}

export interface Character {
  token: TokenDocument.Implementation;
  actor: Actor.Implementation;
}

/** A wall stands between `healthy` and `fallen`, who has 0 HP. `copy` is an unlinked copy of `healthy`. */
export interface Scratch extends Record<"healthy" | "fallen" | "copy", Character> {
  scene: Scene.Implementation;
}

/** The HP attribute's name, as a token's bar expects it. */
export const barAttribute = () => system().fields.hp?.replace(/^system\.|\.value$/g, "") ?? null;

async function makeActor(hp: number): Promise<Actor.Implementation> {
  const types = game.documentTypes.Actor.filter((type) => type !== "base");
  const type = types.find((each) => /^(character|pc|player|hero)$/i.test(each)) ?? types[0] ?? "base";
  const { hp: path } = system().fields;
  const numbers = foundry.utils.expandObject(path === null ? {} : { [path]: hp });
  // Typed as `object`, since the types do not know any system's actor types.
  const systems: object = { ...numbers, type };
  const data = { ...marked(), name: localize("selfCheck.title"), type: "base" as const, ...systems };
  return required(await Actor.implementation.create(data, { keepId: true }));
}

export async function makeScene(): Promise<Scene.Implementation> {
  const map = { width: 1000, height: 1000, padding: 0, grid: { size: 100 }, tokenVision: false };
  const data = { ...marked(), ...map, name: localize("selfCheck.title"), active: false, navigation: false };
  return required(await Scene.implementation.create(data, { keepId: true }));
}

export async function makeScratch(): Promise<Scratch> {
  const scene = await makeScene();
  await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1000] }]);

  async function place({ id: actorId }: Actor.Implementation, name: string, x: number): Promise<Character> {
    const data = { name, actorId, actorLink: name !== "copy", x, y: 400, bar1: { attribute: barAttribute() } };
    const token = required((await scene.createEmbeddedDocuments("Token", [data]))[0]);
    return { token, actor: required(token.actor) };
  }
  const healthy = await place(await makeActor(4), "healthy", 300);
  const fallen = await place(await makeActor(0), "fallen", 600);
  return { scene, healthy, fallen, copy: await place(healthy.actor, "copy", 100) };
}

function leftovers() {
  const actors = game.actors.filter(isScratch);
  // A system may post a card of its own about a scratch actor.
  const cards = game.messages.filter((card) => isScratch(card) || actors.some(({ id }) => id === card.speaker.actor));
  return [
    ...game.combats.filter(isScratch),
    ...cards,
    ...game.journal.filter(isScratch),
    ...actors,
    ...game.scenes.filter(isScratch),
  ];
}

/** Deletes every scratch document that it can, and returns the UUIDs of the rest. */
export async function removeScratch(): Promise<string[]> {
  for (const document of leftovers()) {
    // Keep the scene while anything else is left: it is how the next start-up knows to clean up.
    if (document.documentName === "Scene" && leftovers()[0]?.documentName !== "Scene") break;
    await document.delete().catch((error: unknown) => console.warn("TACT |", error));
  }
  return leftovers().map(({ uuid }) => uuid);
}
