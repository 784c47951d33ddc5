import { valueAt } from "./documents";
import { extendActorNow, extendItemNow } from "./extend-class";

// A document class can be extended only during `init`, but a system's adapter loads with the first encounter. So `init`
// puts in a subclass that forwards a few methods to whatever overrides have loaded since.

const ACTOR_METHODS = [
  ...["_preUpdate", "modifyTokenAttribute", "applyDamage", "updateDowned"],
  ...["rollWeaponAttack", "rollToHit", "rollSpellCheck", "rollSkillCheck"],
];

let loading: Promise<unknown> | undefined;

/** Makes the forwarded methods wait for this load, so that no damage gets past the overrides in it. */
export function holdCallsDuring(load: Promise<unknown>): void {
  loading = load.then(() => (loading = undefined));
}

/** `super[method](...args)`, for a method of the game system's that Foundry's types do not know. */
export function inherited(Base: { prototype: object }, self: object, method: string, args: unknown[]): unknown {
  const original = valueAt(Base.prototype, method);
  return typeof original === "function" ? Reflect.apply(original, self, args) : undefined;
}

function forwarder<Class extends { prototype: object }>(methods: readonly string[]) {
  let Latest: Class;
  return {
    /** Gives `Subclass` each of the methods that `Base` has. All of them are async in Foundry and in the systems. */
    forward(Base: Class, Subclass: Class): Class {
      Latest = Base;
      for (const method of methods.filter((each) => each in Base.prototype)) {
        function value(this: object, ...args: unknown[]): unknown {
          const call = () => inherited(Latest, this, method, args);
          return loading ? loading.then(call) : call();
        }
        Object.defineProperty(Subclass.prototype, method, { value, writable: true, configurable: true });
      }
      return Subclass;
    },
    extend: (subclassOf: (Base: Class) => Class): void => {
      Latest = subclassOf(Latest);
      const missing = Object.getOwnPropertyNames(Latest.prototype).find(
        (name) => name !== "constructor" && !methods.includes(name),
      );
      if (missing) throw new Error(`"${missing}" is not forwarded. Add it to late-overrides.ts.`);
    },
  };
}

const actors = forwarder<typeof Actor>(ACTOR_METHODS);
const items = forwarder<typeof Item>(["rollSpellCheck"]);

/** Each adds overrides at any time after `init`. */
export const [extendActor, extendItem] = [actors.extend, items.extend];

export function forwardOverrides(): void {
  extendActorNow((Base) => actors.forward(Base, class<Type extends Actor.SubType> extends Base<Type> {}));
  extendItemNow((Base) => items.forward(Base, class<Type extends Item.SubType> extends Base<Type> {}));
}
