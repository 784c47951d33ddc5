import { notify } from "./i18n";

const extensions: { name: string; isLost: () => boolean; apply: () => void }[] = [];

/** Makes the function that puts a subclass of ours on top of one configured document class. Call that in `init`. */
const extender =
  <Class extends { prototype: object }>(name: string, config: () => { documentClass: Class }) =>
  (subclassOf: (Base: Class) => Class): void => {
    const apply = () => (config().documentClass = subclassOf(config().documentClass));
    let ours = apply();
    extensions.push({
      name,
      isLost: () => {
        const configured = config().documentClass;
        return configured !== ours && !Object.prototype.isPrototypeOf.call(ours, configured);
      },
      apply: () => void (ours = apply()),
    });
  };

export const extendActorNow = extender<typeof Actor>("Actor", () => CONFIG.Actor);
export const extendItemNow = extender<typeof Item>("Item", () => CONFIG.Item);
export const extendCombat = extender<typeof Combat>("Combat", () => CONFIG.Combat);

const lostExtensions = () => extensions.filter(({ isLost }) => isLost());

/** A package that loads after us may replace a class outright, as XCC did until 0.5.0. */
export function keepExtensions(): void {
  // This hook comes after every package's `init`, and before any actor or encounter is made.
  Hooks.once("i18nInit", () => lostExtensions().forEach(({ apply }) => apply()));
  Hooks.once("ready", () => {
    const names = new Set(lostExtensions().map(({ name }) => name));
    if (names.size > 0 && game.user.isGM) notify("error", "notice.classReplaced", { names: [...names].join(", ") });
  });
}
