import { hide } from "../client/data/model.js";
import { Document } from "../client/documents/document.js";
import { deepClone } from "../client/utils.js";
import { addMembers } from "./add-members.js";

export function extendDocuments() {
  addMembers(Document, {
    get metadata() {
      return { name: this.documentName, collection: `${this.documentName.toLowerCase()}s` };
    },
  });
  addMembers(Document.prototype, {
    getRelativeUUID(relative) {
      return this.uuid.startsWith(`${relative.uuid}.`) ? this.uuid.slice(relative.uuid.length) : this.uuid;
    },
  });
  for (const name of ["Actor", "ChatMessage", "Folder", "Item", "User"]) {
    foundry.documents[`Base${name}`] = foundry.documents[name];
  }
  addMembers(ActiveEffect.prototype, { _displayScrollingStatus() {} });
  addMembers(TokenDocument.prototype, {
    ring: { enabled: false },
    _initialize(options) {
      Document.prototype._initialize.call(this, options);
      // The delta is plain data here, with the one method that a polymorph calls.
      hide(this.delta, "toObject", () => deepClone(this._source.delta));
    },
  });
}
