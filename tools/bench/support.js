import { installShorthand, seatCast } from "../../tests/support/in-client.js";
import { openTable } from "../../dev/practice/table.js";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The funnel's shape, `times` over: five seats of four, against thirteen unlinked foes. */
export function funnelCast(times = 1) {
  const many = (count, member) => Array.from({ length: count * times }, (_, index) => member(index + 1));
  const seat = (n) => many(4, (index) => ({ name: `P${n}-${index}`, player: `Player ${n}`, hp: 5000, items: [] }));
  return [
    ...[1, 2, 3, 4, 5].flatMap(seat),
    ...many(13, (index) => ({ name: `G${index}`, copyOf: "Goblin", items: [] })),
  ];
}

/** Headless clients for the GM and two players. */
export async function openFunnel(times, { begin = true } = {}) {
  const world = await openTable({ world: "empty" });
  const gm = await world.join("GM");
  await gm.run(seatCast, funnelCast(times));
  const clients = [gm, await world.join("Player 1"), await world.join("Player 2")];
  for (const client of clients) await client.run(installShorthand);
  if (begin) await gm.run(async () => void (await game.combat.startCombat()));
  await world.settled();
  return { world, clients, gm, player: clients[1] };
}
