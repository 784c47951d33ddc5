const MAX_ID_LENGTH = 60;

/** The id that goes with a name. */
export const idFor = (name: string) => name.trim().toLowerCase().slice(0, MAX_ID_LENGTH).trim();

export const sameName = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** The first of `wanted`, `numbered(2)`, `numbered(3)` and so on that is not taken. */
function firstFree(wanted: string, numbered: (count: number) => string, taken: readonly string[]): string {
  let free = wanted;
  for (let count = 2; taken.some((each) => sameName(each, free)); count += 1) free = numbered(count);
  return free;
}

export const freeId = (wanted: string, taken: readonly string[]) =>
  firstFree(wanted, (count) => `${wanted.slice(0, MAX_ID_LENGTH - 6)}-${count}`, taken);

export const freeName = (wanted: string, taken: readonly string[]) =>
  firstFree(wanted, (count) => `${wanted.slice(0, 92)} (${count})`, taken);

/** Each of `added` replaces the item with the same id, or is appended. */
export const merged = <Item extends { id: string }>(items: readonly Item[], added: readonly Item[]) => [
  ...new Map([...items, ...added].map((item) => [item.id, item])).values(),
];

/** `added`, with an id and a name that none of `items` has. */
export function distinctFrom<Item extends { id: string; name: string }>(items: readonly Item[], added: Item): Item {
  const [ids, names] = [items.map(({ id }) => id), items.map(({ name }) => name)];
  const id = ids.includes(added.id) ? freeId(idFor(added.name), ids) : added.id;
  return { ...added, id, name: freeName(added.name, names) };
}
