// Where requests go: to the program that serves this page. The static site replaces this file.

import { message } from "./words/say.js";

/** @import { Backend } from "./types.js" */

/** @type {Backend} */
export const backend = {
  edge: "served",
  send(request, signal) {
    const headers = { "Content-Type": "application/json" };
    return fetch("api", { method: "POST", body: JSON.stringify(request), headers, signal })
      .then((response) => response.json())
      .catch(() => ({ message: message("server_silent"), isUnreachable: true }));
  },
};
