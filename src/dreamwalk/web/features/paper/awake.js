/**
 * Keeps the screen on until the signal aborts. The browser lets go of the lock whenever the page is hidden, and WebKit
 * grants the first only during a tap, so every tap asks again while there is none.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let held = null;
  const isNeeded = () => !signal.aborted && !document.hidden && (!held || held.released);

  async function lock() {
    const granted = isNeeded() && (await navigator.wakeLock?.request("screen").catch(() => null));
    if (!granted) return;
    if (isNeeded()) held = granted;
    else granted.release();
  }

  // A finger counts as a tap when it lifts. Captured, as the table keeps some taps to itself.
  for (const event of ["visibilitychange", "pointerup", "click", "keydown"])
    document.addEventListener(event, lock, { signal, capture: true });
  signal.addEventListener("abort", () => held?.release());
  lock();
}
