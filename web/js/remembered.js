// Short texts that outlast a reload of this tab. A browser may refuse them, which costs only that.

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`parlour 1 ${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    sessionStorage.setItem(`parlour 1 ${key}`, text);
  } catch {
    // The text is still on the screen.
  }
}
