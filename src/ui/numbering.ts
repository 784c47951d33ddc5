import { ownersOf } from "../combat/seats";
import { tokenFrom } from "../compat/documents";
import { groupBy } from "../rules/group-by";

type Token = TokenDocument.Implementation;

interface Numbering {
  /** Each group of namesakes, in the order first seen. A deleted token keeps its place, so that no number changes. */
  orders: Map<string, string[]>;
  numbers: Map<Token, number>;
}

const numberings = new WeakMap<object, Numbering>();
const counted = new Set<object>();

function entryOf(token: Token) {
  const isPlayers = !!token.actor && ownersOf(token.actor).length > 0;
  return {
    token,
    // R6: only the GM sees a foe's number, and players' tokens are numbered apart, so as to reveal no hidden foe.
    isShown: isPlayers || game.user.isGM,
    group: `${isPlayers ? "players" : "gm"} ${token.name}`,
    // Linked tokens of one player's character share a number.
    key: isPlayers ? token.actor.uuid : token.uuid,
  };
}

function count(scene: Scene.Implementation): Numbering {
  const namesakes = [...groupBy(scene.tokens, ({ name }) => name).values()].filter(({ length }) => length > 1);
  const numbering: Numbering = { orders: new Map(numberings.get(scene)?.orders), numbers: new Map() };
  for (const [group, entries] of groupBy(namesakes.flat().map(entryOf), ({ group }) => group)) {
    const keys = new Set(entries.map(({ key }) => key));
    const earlier = numbering.orders.get(group) ?? [];
    const order = [...new Set([...(earlier.some((key) => keys.has(key)) ? earlier : []), ...keys])];
    numbering.orders.set(group, order);
    for (const { token, key, isShown } of keys.size > 1 ? entries : []) {
      if (isShown) numbering.numbers.set(token, order.indexOf(key) + 1);
    }
  }
  return numbering;
}

/** The token's number among those with its name, in the order placed. A burst of redraws counts each scene once. */
export function numberOf(token: Token): number | undefined {
  const scene = token.parent;
  if (scene && !counted.has(scene)) {
    counted.add(scene);
    queueMicrotask(() => counted.delete(scene));
    numberings.set(scene, count(scene));
  }
  return scene ? numberings.get(scene)?.numbers.get(token) : undefined;
}

/** A character's name, with their number if they have one. For this user's screen only, never for chat. */
export function labelOf(id: string | null | undefined): string {
  const token = id ? tokenFrom(id) : undefined;
  const number = token && numberOf(token);
  return token && number ? `${token.name} #${number}` : (token?.name ?? "");
}
