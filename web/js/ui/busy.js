// Whether the page is still at work, which its root element says in `data-busy`.

let count = 0;
let clearing = 0;

/**
 * Counts the page as busy until some work has ended.
 * @template T
 * @param {Promise<T>} work
 */
export async function whileBusy(work) {
  count++;
  clearTimeout(clearing);
  document.documentElement.dataset.busy = "yes";
  try {
    return await work;
  } finally {
    // Whatever follows from the work starts before this timer fires, so the mark never goes between the two.
    if (--count === 0) clearing = window.setTimeout(() => delete document.documentElement.dataset.busy);
  }
}
