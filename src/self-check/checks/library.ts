import { valueAt } from "../../compat/documents";
import { allOf, type Check } from "../check";
import { marked, required } from "../scratch";

/** Makes a journal entry with a page of a fixed id and rewrites it, as saving a chronicle twice does. */
export const journal: Check = async ({ scene: { name } }) => {
  const _id = foundry.utils.randomID();
  const pages = [{ _id, name, type: "text", text: { content: "<p>1</p>" } } as const];
  const entry = required(await JournalEntry.implementation.create({ ...marked(), name, pages }, { keepId: true }));
  await entry.pages.get(_id)?.update({ text: { content: "<p>2</p>" } });
  return allOf({
    keepsPageId: entry.pages.has(_id),
    rewritesPage: entry.pages.get(_id)?.text.content === "<p>2</p>",
    isPrivate: !game.users.some((user) => !user.isGM && entry.testUserPermission(user, "LIMITED")),
  });
};

/** Foundry leaves out a document that it finds invalid, such as a macro with no author. */
export const packs: Check = async () => {
  const facts: Record<string, boolean> = {};
  for (const name of ["rules", "macros"]) {
    const pack = game.packs.get(`tact.${name}`);
    const loaded = (await pack?.getDocuments())?.length ?? 0;
    facts[name] = pack !== undefined && loaded > 0 && loaded === valueAt(pack, "index.size");
  }
  return allOf(facts);
};
