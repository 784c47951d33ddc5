/** The text of some HTML, for comparing. Tags, spaces and escapes are dropped, since Foundry may rewrite them. */
export const wordsIn = (html: string) => html.replace(/<[^>]*>|&#?\w+;|[\s&<>"'`=]/g, "");
