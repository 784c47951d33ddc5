import { host } from "../host.js";

// As much of PIXI's display tree as it takes to put a picture on a token. The page draws it with DOM elements.

export class Texture {
  constructor(src) {
    this.src = src;
  }
}

export class Container {
  children = [];
  parent = null;
  destroyed = false;

  addChild(child) {
    child.parent = this;
    this.children.push(child);
    host.onCanvasChange?.();
    return child;
  }

  destroy() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
    for (const child of this.children) child.destroy();
    [this.parent, this.destroyed] = [null, true];
    host.onCanvasChange?.();
  }
}

export class Sprite extends Container {
  width = 1;
  height = 1;
  position = {
    x: 0,
    y: 0,
    set(x, y) {
      Object.assign(this, { x, y });
    },
  };

  constructor(texture) {
    super();
    this.texture = texture;
  }
}

export const loadTexture = async (src) => new Texture(src);
