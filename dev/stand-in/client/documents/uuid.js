import { parseUuid } from "../utils.js";

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  const isSynthetic = document.documentName === "Token" && type === "Actor";
  return descend(isSynthetic ? document.actor : document.getEmbeddedDocument(type, id), rest);
}

/** A compendium document that is not loaded yet comes back as its index entry. */
export function fromUuidSync(uuid) {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  return (
    descend(collection.get(primaryId), embedded) ??
    (embedded.length ? null : (collection.index?.get(primaryId) ?? null))
  );
}

export async function fromUuid(uuid) {
  const { collection, primaryId } = parseUuid(uuid) ?? {};
  await collection?.getDocument?.(primaryId);
  return fromUuidSync(uuid);
}
