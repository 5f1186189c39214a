// Combining the signals that stop work.

/**
 * A signal that aborts as soon as one of these does. `AbortSignal.any` is too new for some of our browsers.
 * @param {...AbortSignal} signals
 */
export function anyOf(...signals) {
  const combined = new AbortController();
  for (const signal of signals) {
    const follow = () => combined.abort(signal.reason);
    if (signal.aborted) follow();
    // Once one has aborted, the others let go of their listeners.
    else signal.addEventListener("abort", follow, { signal: combined.signal });
  }
  return combined.signal;
}
