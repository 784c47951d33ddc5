/** The words of some HTML. Foundry may rewrite the tags, spaces and escapes of what it stores, so those are left out. */
export const wordsIn = (html: string) => html.replace(/<[^>]*>|&#?\w+;|[\s&<>"'`=]/g, "");
