import { actorFrom } from "../../combat/actors";
import { overwrittenEdits } from "../../compat/overwritten-edits";
import { redoHpEdit } from "../../combat/write-hp";
import { ours, storedNumber, valueAt } from "../../compat/documents";
import type { Amount, WriteOf } from "../../rules/party/writes";
import { flagged } from "../../storage/flags";
import { FORMAT } from "../../storage/reading";
import { system } from "../../systems";

const hasReceipt = (actor: Actor.Implementation, id: string) => actor.flags.tact?.receipt?.id === id;

function sumsOf(actor: Actor.Implementation, amounts: readonly Amount[]): object {
  const sums = amounts.map(({ path, by }): [string, number] => {
    const sum = (storedNumber(actor, path) ?? 0) + by;
    return [path, path === system().fields.hp ? sum : Math.max(0, sum)];
  });
  return Object.fromEntries(sums);
}

/**
 * Adds to numbers on a sheet, unless it has this receipt. Only HP can go below 0. If someone edits one of them
 * meanwhile, both changes count.
 */
export async function addOnce(actor: Actor.Implementation, amounts: readonly Amount[], id: string): Promise<void> {
  if (hasReceipt(actor, id)) return;
  async function send() {
    const update = { ...sumsOf(actor, amounts), ...flagged("receipt", { format: FORMAT, id }) };
    // `held` keeps the system's own dying rules off someone whom this takes to 0 HP.
    if (!(await actor.update(update, ours({ held: true })))) throw new Error("Another package declined the change");
  }
  const paths = amounts.map(({ path }) => path);
  for (const edit of await overwrittenEdits(actor, paths, { send, hasLanded: (updated) => hasReceipt(updated, id) })) {
    if (edit.path === system().fields.hp) await redoHpEdit(actor, edit.by);
    else await actor.update(sumsOf(actor, [edit]), ours());
  }
}

/** A document's id has 16 characters, as a receipt has. */
const idFor = (receipt: string, index: number) => receipt.slice(0, -4) + index.toString(36).padStart(4, "0");

/** The heir's copies. Their ids come from the receipt, so that a second try makes none twice. */
function copiesOf(dead: Actor.Implementation, items: readonly string[], receipt: string) {
  const ids = new Map(items.map((id, index) => [id, idFor(receipt, index)]));
  return [...ids].flatMap(([id, _id]) => {
    const data = dead.items.get(id)?.toObject();
    if (!data) return [];
    const container = valueAt(data, "system.container");
    if (typeof container === "string") foundry.utils.setProperty(data, "system.container", ids.get(container) ?? null);
    // Armour that came already worn would change the heir's AC.
    for (const worn of ["system.equipped", "system.attuned"]) {
      if (valueAt(data, worn) === true) foundry.utils.setProperty(data, worn, false);
    }
    return { ...data, _id };
  });
}

/** The heir gets everything before the dead lose anything, so a GM who drops halfway loses nothing. */
export async function inherit(dead: Actor.Implementation, write: WriteOf<"inherit">, receipt: string): Promise<void> {
  const { items, coins } = write;
  const heir = actorFrom(write.heir);
  if (!heir) return;
  if (!hasReceipt(heir, receipt)) {
    const missing = () => copiesOf(dead, items, receipt).filter(({ _id }) => !heir.items.has(_id));
    if (missing().length > 0) await heir.createEmbeddedDocuments("Item", missing(), { keepId: true });
    if (missing().length > 0) throw new Error("Another package declined an item");
    await addOnce(heir, coins, receipt);
  }
  const taken = items.filter((id) => dead.items.has(id));
  if (taken.length > 0) await dead.deleteEmbeddedDocuments("Item", taken);
  const spent = coins.map(({ path, by }) => ({ path, by: -by }));
  if (spent.length > 0) await addOnce(dead, spent, receipt);
}
