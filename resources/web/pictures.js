// The cards of the player's skin, as the cart sends them.

/** The hint keeps a canvas off the graphics card, which costs more than a small picture does. */
export function penOf(canvas) {
  return canvas.getContext("2d", { willReadFrequently: true });
}

export class Pictures {
  #palette;
  #kept = new Map();

  constructor(palette) {
    this.#palette = palette;
  }

  /** `hex` is a palette index for each pixel, of which 0 is see-through. */
  keep(name, width, hex) {
    const image = new ImageData(width, hex.length / 2 / width);
    const pixels = new DataView(image.data.buffer);
    for (let at = 0; at < hex.length; at += 2) {
      const index = parseInt(hex.slice(at, at + 2), 16);
      if (index) pixels.setUint32(2 * at, this.#palette[index] * 256 + 255);
    }
    this.#kept.set(name, image);
  }

  /** With no name, the canvas is left clear. */
  paint(canvas, name) {
    const image = this.#kept.get(name);
    if (canvas.shown === image) return;
    canvas.shown = image;
    canvas.width = image?.width ?? canvas.width;
    canvas.height = image?.height ?? canvas.height;
    if (image) penOf(canvas).putImageData(image, 0, 0);
  }
}
