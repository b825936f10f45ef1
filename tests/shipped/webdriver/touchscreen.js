// WebKitWebDriver has no touchscreen, so a script sends the events that one would.

const plainMatch = matchMedia;
window.matchMedia = (query) => plainMatch(query === "(pointer: coarse)" ? "all" : query);

const FIRST_ID = 100;
const landings = new Map(); // pointer id -> { target, x, y, clicks }
// The browser refuses to capture a pointer that it has not seen. A finger's is captured anyway.
const plainCapture = Element.prototype.setPointerCapture;
Element.prototype.setPointerCapture = function (id) {
  if (id < FIRST_ID) plainCapture.call(this, id);
  else landings.get(id).target = this;
};

window.moveFinger = (kind, number, { x, y }) => {
  const pointerId = FIRST_ID + number;
  if (kind === "Start") landings.set(pointerId, { target: document.elementFromPoint(x, y), x, y });
  const landing = landings.get(pointerId);
  const target = landing.target.isConnected ? landing.target : document.elementFromPoint(x, y);
  const passing = { bubbles: true, cancelable: true, composed: true };
  const finger = { ...passing, pointerId, pointerType: "touch", clientX: x, clientY: y };
  const name = { Start: "pointerdown", Move: "pointermove", End: "pointerup" }[kind];
  target.dispatchEvent(new PointerEvent(name, finger));
  const isLeftAlone = target.dispatchEvent(new Event(`touch${kind.toLowerCase()}`, passing));
  landing.clicks = isLeftAlone && (kind === "Start" || (kind === "End" && landing.clicks));
  if (kind !== "End") return;
  landings.delete(pointerId);
  if (!landing.clicks) return;
  (target.closest("label")?.control ?? target).focus();
  target.dispatchEvent(new PointerEvent("click", finger));
};
