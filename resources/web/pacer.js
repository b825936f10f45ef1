// Starts each of Pyxel's frames on time. Its own loop sets one timer from the last, and browsers
// hold such a chain to 4 ms at least, which a slow phone does not have to spare.

/** Call it once the loop is running. */
export function keepPace(python) {
  const loop = python._module.MainLoop;
  if (loop?.method !== "timeout") return;
  // A message breaks the chain.
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = () => {
    const wait = Math.floor(loop.tickStartTime + loop.timingValue - performance.now());
    if (wait > 0) setTimeout(loop.runner, wait);
    else loop.runner();
  };
  loop.scheduler = () => port1.postMessage(null);
}
