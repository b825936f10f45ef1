// Copies and fills large areas of Pyxel's images, straight in Pyodide's memory.
// The cart's side of this is deckhand/console/browser_blitter.py.

/** The functions that draw on one image, whose pixels are a byte each, row after row from `start`. */
export function blitter(python, start, screenWidth, screenHeight) {
  let clip = { left: 0, top: 0, right: screenWidth, bottom: screenHeight };
  let camera = { x: 0, y: 0 };
  // Asked for each time, as it is replaced whenever the memory grows.
  const memory = () => python._module.HEAPU8;
  let words = new DataView(memory().buffer);

  function setClip(x = 0, y = 0, width = screenWidth, height = screenHeight) {
    clip = {
      left: Math.max(whole(x), 0),
      top: Math.max(whole(y), 0),
      right: Math.min(whole(x) + whole(width), screenWidth),
      bottom: Math.min(whole(y) + whole(height), screenHeight),
    };
  }

  function setCamera(x = 0, y = 0) {
    camera = { x: whole(x), y: whole(y) };
  }

  function fill(x, y, width, height, colour) {
    const pixels = memory();
    x = whole(x) - camera.x;
    y = whole(y) - camera.y;
    const left = Math.max(x, clip.left);
    const right = Math.min(x + whole(width), clip.right);
    const bottom = Math.min(y + whole(height), clip.bottom);
    for (let row = Math.max(y, clip.top); row < bottom; row++) {
      pixels.fill(colour, start + row * screenWidth + left, start + row * screenWidth + right);
    }
  }

  /** A `key` of -1 leaves no colour see-through. */
  function copy(x, y, image, imageWidth, imageHeight, u, v, width, height, key) {
    const pixels = memory();
    x = whole(x) - camera.x;
    y = whole(y) - camera.y;
    if (words.buffer !== pixels.buffer) words = new DataView(pixels.buffer);
    u = whole(u);
    v = whole(v);
    // From here on, columns and rows are counted within the area that was asked for.
    const first = Math.max(0, clip.left - x, -u);
    const length = Math.min(whole(width), clip.right - x, imageWidth - u) - first;
    const rows = Math.min(whole(height), clip.bottom - y, imageHeight - v);
    const top = Math.max(0, clip.top - y, -v);
    if (key < 0 && length === screenWidth && length === imageWidth && top < rows) {
      const from = image + (v + top) * length;
      pixels.copyWithin(start + (y + top) * length, from, from + (rows - top) * length);
      return;
    }
    for (let row = top; row < rows && length > 0; row++) {
      const from = image + (v + row) * imageWidth + u + first;
      const to = start + (y + row) * screenWidth + x + first;
      if (key < 0) pixels.copyWithin(to, from, from + length);
      else copyExcept(pixels, words, to, from, length, key);
    }
  }

  return { setClip, setCamera, fill, copy };
}

/** Four pixels at a time, and then the rest. */
function copyExcept(pixels, words, to, from, length, key) {
  const keys = Math.imul(key, 0x01010101);
  let column = 0;
  for (; column + 4 <= length; column += 4) {
    const four = words.getInt32(from + column, true);
    const unlike = four ^ keys;
    if (!unlike) continue;
    // The top bit of each byte that is not the key, and from that a mask of those whole bytes.
    const tops = (((unlike & 0x7f7f7f7f) + 0x7f7f7f7f) | unlike) & 0x80808080;
    const solid = Math.imul(tops >>> 7, 255);
    words.setInt32(to + column, (four & solid) | (words.getInt32(to + column, true) & ~solid), true);
  }
  for (; column < length; column++) {
    if (pixels[from + column] !== key) pixels[to + column] = pixels[from + column];
  }
}

/** As Pyxel takes a number: in single precision, with halves rounded away from zero. */
function whole(number) {
  const single = Math.fround(number);
  return (single < 0 ? -Math.round(-single) : Math.round(single)) | 0;
}
