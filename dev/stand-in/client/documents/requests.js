import { classOf } from "../data/document-fields.js";
import { normalizeChanges, presentChanges, warnOfOldNotation } from "../data/operators.js";
import { Hooks } from "../hooks.js";
import { host, request } from "../host.js";
import { expandObject, isEmpty } from "../utils.js";

// The caller's half of a write: everything up to the server.

export const INPUT_KEY = { create: "data", update: "updates", delete: "ids" };

export function findDocument(type, id, parent) {
  if (parent?.documentName === "Token") return parent.actor ?? undefined;
  return (parent ? parent.getEmbeddedCollection(type) : game.collections.get(type))?.get(id);
}

function existing(type, id, parent) {
  const document = findDocument(type, id, parent);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

/** Invalid data is reported and left out of the batch; it does not reject. */
function ifValid(action) {
  try {
    return action();
  } catch (error) {
    Hooks.onError("DatabaseBackend", error, { notify: "error" });
  }
}

async function allowed(action, document, args, options) {
  if ((await document[`_pre${action}`](...args, options, game.user)) === false) return false;
  return options.noHook || Hooks.call(`pre${action}${document.documentName}`, document, ...args, options, game.user.id);
}

const PREPARE = {
  async create(cls, input, options) {
    const data = normalizeChanges(input.toObject?.() ?? input);
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new cls(data, { parent: options.parent }));
    if (document && (await allowed("Create", document, [data], options))) return { document, entry: document };
  },

  async update(cls, input, options) {
    const document = existing(cls.documentName, input._id, options.parent);
    warnOfOldNotation(input);
    let changes = expandObject({ ...input });
    if (host.version >= 14) {
      const cleaning = { stored: document._source, clamp: host.switches.earlyCleaningClamps };
      changes = ifValid(() => presentChanges(cls.cleanData(normalizeChanges(changes), cleaning)));
    }
    if (!changes || !(await allowed("Update", document, [changes], options))) return;
    const { diff, recursive } = options;
    const difference = ifValid(() => document.updateSource(changes, { dryRun: true, diff, recursive }));
    if (!difference) return;
    return isEmpty(difference) ? "unchanged" : { document, entry: { ...difference, _id: document.id } };
  },

  async delete(cls, id, options) {
    const document = existing(cls.documentName, id, options.parent);
    if (await allowed("Delete", document, [], options)) return { document, entry: id };
  },
};

async function prepare(cls, action, { [INPUT_KEY[action]]: inputs, parent = null, pack, deleteAll, ...given }) {
  if (pack || parent?.pack) throw new Error("Compendium packs are read-only on the stand-in.");
  if (!Array.isArray(inputs))
    throw new Error(`The ${INPUT_KEY[action]} of a ${cls.documentName} ${action} must be an Array.`);
  if (deleteAll)
    inputs = [...(parent?.getEmbeddedCollection(cls.documentName) ?? game.collections.get(cls.documentName)).keys()];
  const defaults = { render: true, ...(action === "update" && { diff: true, recursive: true }) };
  const operation = { ...defaults, ...given, action, parent, modifiedTime: Date.now() };
  const results = [];
  for (const input of inputs) {
    const options = host.switches.batchSharesOptions ? operation : { ...operation };
    results.push(await PREPARE[action](cls, input, options));
    Object.assign(operation, options);
  }
  const kept = results.filter((result) => result?.document);
  if (!kept.length) return { vetoed: results.includes(undefined) };

  operation[INPUT_KEY[action]] = kept.map(({ entry }) => entry);
  const documents = kept.map(({ document }) => document);
  if ((await cls[`_pre${action.capitalize()}Operation`](documents, operation, game.user)) === false)
    return { vetoed: true };
  const entries = operation[INPUT_KEY[action]].map((entry) =>
    action === "delete" ? { _id: entry } : normalizeChanges(entry.toObject?.() ?? entry),
  );
  const options = { ...operation, parent: undefined, [INPUT_KEY[action]]: undefined };
  const wire = { action, type: cls.documentName, parentUuid: parent?.uuid ?? null, entries, options };
  return { wire, vetoed: results.includes(undefined) };
}

async function submit(message) {
  try {
    return await request({ kind: "write", ...message });
  } catch (error) {
    ui.notifications?.error(error.message);
    throw error;
  }
}

export async function write(cls, action, operation) {
  const { wire } = await prepare(cls, action, operation);
  return wire ? (await submit(wire))[0] : [];
}

/** 14 only. One veto or refusal cancels the whole batch. */
export async function modifyBatch(operations) {
  const batch = [];
  for (const { action, documentName, ...operation } of operations) {
    const { wire, vetoed } = await prepare(classOf(documentName), action, operation);
    if (vetoed) return [];
    if (wire) batch.push(wire);
  }
  return batch.length ? submit({ batch }) : [];
}
