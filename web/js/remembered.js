// Short texts that the browser keeps. If it refuses one, that text is lost and nothing else fails.
// The 1 in each key is the format of what is kept.

/** @param {"sessionStorage" | "localStorage"} storage */
const memory = (storage) => ({
  /** @param {string} key */
  recall(key) {
    try {
      return window[storage].getItem(`parlour 1 ${key}`) ?? "";
    } catch {
      return "";
    }
  },
  /** The keys of all the texts. */
  keys() {
    try {
      return Object.keys(window[storage]).flatMap((key) => key.match(/^parlour 1 (.*)/s)?.[1] ?? []);
    } catch {
      return [];
    }
  },
  /** @param {string} key @param {string} text */
  remember(key, text) {
    try {
      if (text) window[storage].setItem(`parlour 1 ${key}`, text);
      else window[storage].removeItem(`parlour 1 ${key}`);
    } catch {
      // It still holds until the page is left.
    }
  },
});

/** Read and write the texts that outlast a reload of this tab. */
export const { recall, remember } = memory("sessionStorage");

/** Reads and writes the texts that outlast the tab. */
export const persistent = memory("localStorage");
