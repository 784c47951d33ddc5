/** Copies an object's methods and accessors onto a class or a prototype. */
export function addMembers(target, members) {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...descriptor, enumerable: false });
  }
}
