import { tokenFrom } from "../../host/documents";
import type { Fight } from "../../rules/tact/fight";
import type { View } from "../../rules/tact/game";
import type { Decision } from "../../rules/tact/play";
import { characterFrom } from "../../rules/tact/seating";
import type { Account } from "../storage/fight";
import { bodyFrom, readTable } from "../table";

/** Opens an account for each who has rolled or tapped out. It stays when they leave the fight, unless undone. */
export function accountsAfter(accounts: readonly Account[], { characters }: Fight): Account[] {
  const present = new Set(characters.map(({ id }) => id));
  const current = characters.flatMap(({ id, seat, rolled, tapped, door }) => {
    const actor = (rolled || tapped) && tokenFrom(id)?.actor?.uuid;
    return actor ? { character: id, actor, seat, rolled, tapped, door } : [];
  });
  return [...accounts.filter(({ character }) => !present.has(character)), ...current];
}

/** T15: someone who was removed, and has joined again, still owes for the roll that they made. */
export function withEarlierRolls(accounts: readonly Account[], { fight, events }: Decision): Fight {
  const joined = new Set(events.flatMap((event) => (event.type === "joined" ? event.character : [])));
  const owing = new Set(
    accounts.flatMap(({ character, rolled }) => (rolled && joined.has(character) ? character : [])),
  );
  return {
    ...fight,
    characters: fight.characters.map((each) => (owing.has(each.id) ? { ...each, rolled: true } : each)),
  };
}

/** A linked actor outlives its token. */
export const actorOf = ({ character, actor }: Pick<Account, "character" | "actor">) =>
  tokenFrom(character)?.actor ?? game.actors.find(({ uuid }) => uuid === actor);

/** The fight as it ends. A GM who clears the fled off the map has not thereby healed them, or waived T15. */
export function withAccounts(fight: Fight, accounts: readonly Account[]): View {
  const table = readTable(null, fight);
  const characters = [...fight.characters];
  for (const account of accounts) {
    const { character: id, seat, rolled, tapped, door } = account;
    const actor = actorOf(account);
    if (!actor) continue;
    if (!table.bodies.has(id)) table.bodies.set(id, bodyFrom(actor, tokenFrom(id)));
    if (characters.some((each) => each.id === id)) continue;
    const place = { id, initiative: null };
    characters.push({ ...characterFrom({ id, seat, place, concealed: false, door }), rolled, tapped });
  }
  return { fight: { ...fight, characters }, table };
}
