// What every link that is passed on has in common.
import { backend } from "./backend.js";
import { persistent } from "./remembered.js";

/** Where links lead: to this site, or to the one that the user of the program has named. */
export const siteAddress = () =>
  backend.edge === "hosted" ? location.origin + location.pathname : persistent.recall("site") || null;

/** Copies the link that is shown, and says whether that worked. If not, it stays selected. */
export async function copyLink() {
  const field = document.querySelector(".link input")?.closest("input");
  if (!field) return false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page that is not secure has no clipboard, but it has the older way.
    return document.execCommand("copy");
  }
}
