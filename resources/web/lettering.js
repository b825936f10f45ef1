// Writes in the cart's own bold font.

import { GLYPHS, HEIGHT } from "./art/glyphs.js";
import { penOf } from "./pictures.js";

const SCALES = [2, 5 / 3, 1.5, 4 / 3, 1];

/** Fills `element` with `text`, as large as fits in `width` and `height`, in its CSS colour. */
export function letter(element, text, width, height, largest = 2) {
  const colour = getComputedStyle(element).color;
  const wanted = [text, width, height, largest, colour].join();
  if (element.lettered === wanted) return;
  element.lettered = wanted;

  // Strokes are even only at a whole number of the display's pixels.
  const even = SCALES.map((each) => Math.floor(each * devicePixelRatio + 0.01) / devicePixelRatio);
  const fits = (each) => {
    const lines = wrap(text, width / each);
    return lines.length * HEIGHT * each <= height && widest(lines) * each <= width;
  };
  const scale = even.find((each) => each >= 1 && each <= largest && fits(each)) ?? 1;
  // A new canvas costs more than painting an old one.
  const canvas = element.querySelector("canvas") ?? document.createElement("canvas");
  paint(canvas, wrap(text, width / scale), colour);
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.textContent = text; // for a screen reader
  element.replaceChildren(canvas);
}

/** As `composed` in deckhand/words.py. */
export function composed(text) {
  return text
    .replace(/[\u3000\uff01-\uff9f]+/g, (found) => found.normalize("NFKC"))
    .normalize()
    .replace(/(\S)[\ufe0e\ufe0f]/g, "$1");
}

/** Every one of the cart's fonts has the same characters as this. */
export function canDraw(character) {
  return character in GLYPHS;
}

function glyph(character) {
  return GLYPHS[character] ?? GLYPHS["▯"];
}

function measure(line) {
  return [...line].reduce((width, character) => width + glyph(character)[0], 0);
}

function widest(lines) {
  return Math.max(1, ...lines.map(measure));
}

function wrap(text, width) {
  const lines = [];
  for (const word of composed(text).split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && measure(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function paint(canvas, lines, colour) {
  canvas.width = widest(lines);
  canvas.height = lines.length * HEIGHT;
  const pen = penOf(canvas);
  pen.fillStyle = colour;
  lines.forEach((line, row) => {
    let left = (canvas.width - measure(line)) >> 1;
    for (const [advance, rows] of [...line].map(glyph)) {
      const digits = rows.length / HEIGHT;
      for (let y = 0; y < HEIGHT; y++) {
        const bits = parseInt(rows.slice(digits * y, digits * (y + 1)), 16);
        for (let x = 0; bits >> x; x++) {
          if ((bits >> x) & 1) pen.fillRect(left + x, row * HEIGHT + y, 1, 1);
        }
      }
      left += advance;
    }
  });
}
