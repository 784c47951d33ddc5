// DCC's dialogs and its Death Clock are not on `game.dcc`, and a function run in a client cannot import.
globalThis.systemFile = (name) => import(`/systems/dcc/module/${name}`);

// DCC's HP dialog selects the text of its field.
HTMLInputElement.prototype.select ??= () => {};

// XCC 0.5.0 redraws the scene controls.
foundry.ui ??= ui;
ui.controls ??= { render() {} };

// dcc-qol narrows its search for allies in melee with a rectangle, and then measures each. Here it measures them all.
Hooks.once("ready", () => {
  globalThis.PIXI.Rectangle ??= Object;
  CONFIG.Token.objectClass.prototype.bounds ??= {};
  canvas.tokens.quadtree ??= { getObjects: () => new Set(canvas.tokens.placeables) };
});
