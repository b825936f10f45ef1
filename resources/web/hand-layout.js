// Where a hand's cards stand: in racks, one above another, as large as the room allows.

const THUMB = 44;
const TALL = 50 / 36; // a card's height, in widths
const INDEX = 28 / 36; // how much of it must show for its rank and suit to be read
const RISE = 0.16; // the least that a raised card stands above the rest, in widths
const RAIL = 3;
const WIDEST = 126;
// Cards are made this much smaller, at most, to keep every group on one rack.
const WORTH_SHRINKING_TO = 0.85;

/** `starts` says which cards begin a group. Each place is its card's target, and none overlap. */
export function layOutHand(starts, width, height) {
  const split = largest(starts, width, height, false);
  const whole = largest(starts, width, height, true);
  const keepWhole = whole && (!split || whole.size >= split.size * WORTH_SHRINKING_TO);
  const { size, rows } = (keepWhole ? whole : split) ?? squeezed(starts, width, height);

  const pitch = Math.min(Math.floor(height / rows.length), Math.round(size * (TALL + 0.3)) + RAIL);
  const rise = Math.round(Math.min(size * 0.3, Math.max(size * RISE, (pitch - size * INDEX) / 3)));
  const top = Math.round((height - pitch * rows.length) / 2);
  const places = rows.flatMap((row, at) => {
    const gaps = row.filter((card, column) => column && starts[card]).length;
    const spare = width - row.length * size;
    const gap = Math.min(Math.round(size / 4), Math.floor(spare / Math.max(1, gaps)));
    let x = Math.round((spare - gap * gaps) / 2) - size;
    return row.map((card, column) => {
      x += size + (column && starts[card] ? gap : 0);
      return { x, y: top + at * pitch };
    });
  });
  return { size, pitch, rise, places };
}

function largest(starts, width, height, wholeGroups) {
  for (let size = WIDEST; size >= THUMB; size--) {
    const rows = fill(starts, width, size, wholeGroups);
    // The larger the cards, the more of each should show.
    const shown = Math.min(TALL, INDEX + (size - THUMB) / 100);
    const pitch = Math.max(THUMB, Math.floor(size * (shown + RISE)) + RAIL);
    if (rows.length * pitch > height) continue;
    return { size, rows: balanced(starts, width, size, wholeGroups) };
  }
  return null;
}

/** No thumb-sized layout fits, so every card still shows, as large as it can. */
function squeezed(starts, width, height) {
  for (let size = THUMB; ; size--) {
    const rows = fill(starts, width, size, false);
    if (rows.length * size <= height || size === 1) return { size, rows };
  }
}

/** As few racks as at full width, but evenly filled. */
function balanced(starts, width, size, wholeGroups) {
  let rows = fill(starts, width, size, wholeGroups);
  for (let narrower = width; narrower > size; narrower -= 4) {
    const tried = fill(starts, narrower, size, wholeGroups);
    if (tried.length > rows.length || cuts(starts, tried) > cuts(starts, rows)) break;
    rows = tried;
  }
  return rows;
}

function cuts(starts, rows) {
  return rows.filter(([first]) => first && !starts[first]).length;
}

function fill(starts, width, size, wholeGroups) {
  const gap = Math.floor(size / 8);
  const rows = [];
  let used = Infinity;
  starts.forEach((start, card) => {
    let together = 1;
    while (wholeGroups && start && starts[card + together] === false) together++;
    if (together * size > width) together = 1;
    if (used + start * gap + together * size > width) {
      rows.push([]);
      used = -start * gap;
    }
    rows.at(-1).push(card);
    used += start * gap + size;
  });
  return rows;
}
