export type PlacedToken = foundry.canvas.placeables.Token.Implementation;

export const tokenFrom = (uuid: string): TokenDocument.Implementation | undefined => {
  const [, scene = "", , token = ""] = uuid.split(".");
  const found = game.scenes.get(scene)?.tokens.get(token);
  return found?.uuid === uuid ? found : undefined;
};

/** Monk's Combat Details can copy a row to give a boss a second turn. That copy is not a character. */
export const isPlaceholder = (row: Combatant.Implementation) =>
  Boolean(valueAt(row, "flags.monks-combat-details.placeholder"));

/** Works for a Combatant whose token is already deleted. */
export function tokenUuidOf(row: Combatant.Implementation): string | undefined {
  const scene = row.sceneId ?? row.parent.scene?.id;
  return scene && row.tokenId && !isPlaceholder(row) ? `Scene.${scene}.Token.${row.tokenId}` : undefined;
}

export const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;

export const valueAt = (object: object, path: string): unknown => foundry.utils.getProperty(object, path);

/** Systems store some numbers as text. */
export function numberAt(object: object, path: string | null): number | null {
  const value = path === null ? null : valueAt(object, path);
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : null;
}

/** The value as stored, before any effect. */
export const storedNumber = ({ _source }: { _source: object }, path: string | null) => numberAt(_source, path);

/** Also reads the effects, since DCC leaves `actor.statuses` empty. */
export function statusesOf(actor: Actor.Implementation): Set<string> {
  const statuses = new Set(actor.statuses);
  for (const effect of effectsOn(actor)) {
    if (effect.active) for (const status of effect.statuses) statuses.add(status);
  }
  return statuses;
}

/** The token's image, or the actor's if the token is a video, which an `<img>` cannot show. */
export function portraitOf(token: TokenDocument.Implementation | undefined): string {
  const picture = token?.texture.src ?? "";
  return /\.(webm|mp4|m4v|ogv)($|\?)/i.test(picture) ? (token?.actor?.img ?? "") : picture;
}

export const deadStatus = () => CONFIG.specialStatusEffects.DEFEATED;

/**
 * Update options that mark a write as TACT's, so that our hooks skip it.
 * A new object each time: Foundry mutates it.
 */
export const ours = (more: object = {}) => ({ render: true, tact: { ours: true, ...more } });

/** For a change to the turn order that must start and end nobody's turn. */
export const withoutTurnEvents = () => ({ ...ours(), turnEvents: false });

/** Options for saving a flag on a Combat. No render: on 14, that throws for anyone viewing another encounter. */
export const flagOptions = () => ({ ...ours(), render: false });

export const isOurs = (options: object) => valueAt(options, "tact.ours") === true;

/** The effects on an actor and those that its items give it, whether they are active or not. */
export function effectsOn(actor: Actor.Implementation | null | undefined): ActiveEffect.Implementation[] {
  const effects = [];
  try {
    for (const effect of actor?.allApplicableEffects() ?? []) effects.push(effect);
  } catch (error) {
    // While XCC rolls a shield bash or a free attack, the actor's last item is a plain object with no effects to list.
    if (actor?.items.contents.every((item) => item instanceof Item)) throw error;
  }
  return effects;
}
