// The game acts as a finger lands, but a browser grants the clipboard or a file only as it lifts.

const LONGEST_PRESS_MS = 1500;

let fingerIsDown = false;
const options = { capture: true };
addEventListener("pointerdown", (event) => (fingerIsDown = event.pointerType !== "mouse"), options);
for (const kind of ["pointerup", "pointercancel"]) {
  addEventListener(kind, () => (fingerIsDown = false), options);
}

/** To be awaited. With no finger down, there is no wait. */
export function fingerLifted() {
  if (!fingerIsDown) return undefined;
  return new Promise((resolve) => {
    addEventListener("pointerup", resolve, { ...options, once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}
