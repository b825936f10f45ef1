// Shows Pyxel's screen in place of its WebGL pass, which shades every pixel in every frame.
// Only what has changed is painted, so a table at rest costs next to nothing.

const PIXELS_A_WORD = 4;

/** The screen is a byte a pixel from `start`, each an index into `colours`, which are 0xRRGGBB. */
export function present(python, start, width, height, colours) {
  const pyxelCanvas = document.getElementById("canvas");
  const canvas = Object.assign(document.getElementById("picture"), { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  const picture = context.createImageData(width, height);
  const painted = new Uint32Array(picture.data.buffer);
  const inks = inksOf(colours);
  const wordsARow = width / PIXELS_A_WORD;
  const shown = new Int32Array(wordsARow * height);
  let stale = true;
  painted.fill(inks[0]);
  // A phone may empty the canvas of a page that is out of sight.
  canvas.addEventListener("contextrestored", () => (stale = true));
  document.addEventListener("visibilitychange", () => (stale = true));

  function paintChanges() {
    const screen = new Int32Array(python._module.HEAPU8.buffer, start, shown.length);
    let [top, bottom] = stale ? [0, shown.length - 1] : [shown.length, -1];
    for (let word = 0; word < shown.length; word++) {
      const four = screen[word];
      if (four === shown[word]) continue;
      shown[word] = four;
      const pixel = word * PIXELS_A_WORD;
      painted[pixel] = inks[four & 255];
      painted[pixel + 1] = inks[(four >> 8) & 255];
      painted[pixel + 2] = inks[(four >> 16) & 255];
      painted[pixel + 3] = inks[four >>> 24];
      if (word < top) top = word;
      if (word > bottom) bottom = word;
    }
    stale = false;
    if (bottom < 0) return;
    const [firstRow, lastRow] = [top, bottom].map((word) => Math.floor(word / wordsARow));
    context.putImageData(picture, 0, 0, 0, firstRow, width, lastRow - firstRow + 1);
  }

  // Pyxel's canvas stays on top, unseen, as the mouse is read from it.
  const graphics = pyxelCanvas.getContext("webgl") ?? pyxelCanvas.getContext("webgl2");
  graphics.texImage2D = () => {};
  graphics.drawArrays = paintChanges;
  pyxelCanvas.style.opacity = 0;
}

/** Each colour as the four bytes of a canvas's pixel. */
function inksOf(colours) {
  const bytes = colours.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}
