// Requests that are sent again until they are answered, with a word to the user meanwhile.
import { untilAnswered } from "./api.js";
import { clearAlert, warn } from "./ui/alert.js";

/**
 * Repeats `attempt` until it is answered. From its second failure until then, an alert says why.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 * @param {() => void} [onFailure]
 */
export async function retryWithAlert(attempt, signal, onFailure) {
  let hasWarned = false;
  try {
    return await untilAnswered(attempt, signal, (count, reason) => {
      onFailure?.();
      // One lost request is not worth a message.
      if (count !== 2) return;
      hasWarned = true;
      warn(reason);
    });
  } finally {
    if (hasWarned) clearAlert();
  }
}
