import { ownersOf } from "../combat/seats";
import { tokenFrom } from "../compat/documents";

type Token = TokenDocument.Implementation;

interface Namesakes {
  /** In the order first seen. A deleted token keeps its place, so that nobody's number changes in mid-fight. */
  order: string[];
  present: number;
}

const namesakes = new WeakMap<object, Map<string, Namesakes>>();
const counted = new Set<object>();

const isPlayers = ({ actor }: Token) => !!actor && ownersOf(actor).length > 0;

/** R6: players' tokens are numbered separately, so that their numbers reveal nothing about hidden foes. */
const groupOf = (token: Token) => `${isPlayers(token) ? "players" : "gm"} ${token.name}`;

/** Linked tokens of one player's character share a number. */
const keyOf = (token: Token) => (isPlayers(token) && token.actor?.uuid) || token.uuid;

function count(scene: Scene.Implementation): Map<string, Namesakes> {
  const present = new Map<string, Set<string>>();
  for (const token of scene.tokens) {
    const group = groupOf(token);
    present.set(group, (present.get(group) ?? new Set<string>()).add(keyOf(token)));
  }
  const groups = [...present].map(([group, keys]): [string, Namesakes] => {
    const earlier = namesakes.get(scene)?.get(group)?.order ?? [];
    const kept = earlier.some((key) => keys.has(key)) ? earlier : [];
    return [group, { order: [...new Set([...kept, ...keys])], present: keys.size }];
  });
  return new Map(groups);
}

/** Cached until the next microtask, so that a burst of redraws counts each scene once. */
function namesakesIn(scene: Scene.Implementation) {
  if (!counted.has(scene)) {
    counted.add(scene);
    queueMicrotask(() => counted.delete(scene));
    namesakes.set(scene, count(scene));
  }
  return namesakes.get(scene);
}

/** The token's number among those with its name, in the order placed. Only the GM sees a foe's (R6). */
export function numberOf(token: Token): number | undefined {
  if (!token.parent || !(game.user.isGM || isPlayers(token))) return undefined;
  const group = namesakesIn(token.parent)?.get(groupOf(token));
  const index = group && group.present > 1 ? group.order.indexOf(keyOf(token)) : -1;
  return index < 0 ? undefined : index + 1;
}

/** A character's name, with their number if they have one. For this user's screen only, never for chat. */
export function labelOf(id: string | null | undefined): string {
  const token = id ? tokenFrom(id) : undefined;
  const number = token && numberOf(token);
  return token && number ? `${token.name} #${number}` : (token?.name ?? "");
}
