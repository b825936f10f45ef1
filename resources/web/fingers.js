// What every touch control shares: following each finger by itself, and answering it.

/** Follows each finger from where it lands until it lifts, even beyond the control's edge.
 *  `up` is also told whether the finger was `lifted`, rather than taken away by the system. */
export function follow(control, { down, move, up }) {
  const fingers = new Set();
  control.addEventListener("pointerdown", (event) => {
    control.setPointerCapture(event.pointerId);
    fingers.add(event.pointerId);
    down(event);
  });
  control.addEventListener("pointermove", (event) => fingers.has(event.pointerId) && move?.(event));
  // On the window, because a control that is taken off the page hears no more.
  for (const kind of ["pointerup", "pointercancel"]) {
    const end = (event) => fingers.delete(event.pointerId) && up(event, kind === "pointerup");
    addEventListener(kind, end, { capture: true });
  }
  // Otherwise Safari zooms on two quick taps, and magnifies on a long one.
  const keep = (event) => event.cancelable && event.preventDefault();
  control.addEventListener("touchstart", keep, { passive: false });
}

export function isOver(element, { clientX, clientY }) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
}

/** Before the first touch a browser refuses, and complains in the console. */
export function buzz(pattern = 6) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
