import { expect, onTestFinished, test } from "vitest";
import { describeOnEachSystem } from "../support/systems.js";
import { openTable } from "../../dev/practice/table.js";

async function joinAsGM(options) {
  const world = await openTable({ modules: [], ...options });
  onTestFinished(() => world.close());
  const gm = await world.join("GM");
  await world.settled();
  return gm;
}

describeOnEachSystem(({ version, system }) => {
  test("five players each own four linked level-0 characters, and are assigned the one in the front rank", async () => {
    const gm = await joinAsGM({ version, system });
    const seats = await gm.run(() =>
      game.users
        .filter((user) => user.character)
        .map((user) => {
          const tokens = canvas.scene.tokens.filter((token) => token.actor.testUserPermission(user, "OWNER"));
          const sound = ({ actorLink, actor }) =>
            actorLink && actor.system.details.level.value === 0 && actor.items.size === 1;
          const [front] = tokens.toSorted((a, b) => b.x - a.x);
          return [user.name, tokens.filter(sound).length, user.character.name, front.name];
        }),
    );
    expect(seats).toEqual(
      ["Ada", "Edda", "Ivo", "Mab", "Quill"].map((name, at) => [`Player ${at + 1}`, 4, name, name]),
    );
    expect(gm.errors).toEqual([]);
  });

  test("all 33 wait in an encounter that has not begun, and twelve are unlinked copies of one beastman", async () => {
    const gm = await joinAsGM({ version, system });
    const seen = await gm.run(() => {
      const { active, round, combatants } = game.combat;
      const beastmen = combatants.filter(
        ({ actor }) => actor.isToken && actor.id === game.actors.getName("Beastman").id,
      );
      const distinct = (read) => new Set(combatants.map(({ token }) => read(token))).size;
      return {
        ...{ active, round },
        unrolled: combatants.filter(({ initiative }) => initiative === null).length,
        beastmen: beastmen.map(({ name }) => name),
        squares: distinct(({ x, y }) => `${x},${y}`),
        portraits: distinct(({ texture }) => texture.src),
      };
    });
    const beastmen = Array.from({ length: 12 }, (_, at) => `Beastman ${at + 1}`);
    expect(seen).toEqual({ active: true, round: 0, unrolled: 33, beastmen, squares: 33, portraits: 33 });
  });
});

test("the keep's wall stops a walk from the bench to the front", async () => {
  const gm = await joinAsGM();
  const x = await gm.run(async () => {
    const token = canvas.scene.tokens.getName("Bram");
    await token.update({ x: 700 });
    return token.x;
  });
  expect(x).toBeLessThan(430);
});

test("the empty world has one active scene and nothing else", async () => {
  const gm = await joinAsGM({ world: "empty" });
  const sizes = await gm.run(() => [
    game.scenes.size,
    game.scenes.active.tokens.size,
    game.actors.size,
    game.combats.size,
  ]);
  expect(sizes).toEqual([1, 0, 0, 0]);
});

test("an unknown world is refused, with the choices", async () => {
  await expect(openTable({ world: "dungeon" })).rejects.toThrow('no practice world "dungeon". Choose from: funnel');
});
