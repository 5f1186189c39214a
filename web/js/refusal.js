// What can go wrong, with a message for the user.
import { message } from "./words/say.js";

/** @import { Message } from "./types.js" */

/** Something that was asked for cannot be done. */
export class Refusal extends Error {
  /** @param {Message} reason @param {string[]} [missing] the files to send before asking again */
  constructor(reason, missing = []) {
    super(reason.id);
    this.reason = reason;
    this.missing = missing;
  }
}

/** A request got no answer. Nothing was wrong with it, so it may be sent again. */
export class Unreachable extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.id);
    this.reason = reason;
  }
}

/** The message to show the user for any error. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal || error instanceof Unreachable) return error.reason;
  return message("page_failed", { cause: error instanceof Error ? error.message : String(error) });
}
