// The end of a run against the clock: its time, the best one, and the symbols that gave trouble.
import { coveringResult } from "../games/result.js";
import { v } from "../ui/patch.js";
import { catalogue, t } from "../words/say.js";
import { bestTime } from "./deck-records.js";
import { pictureOf } from "./decks.js";

/** @import { RaceView } from "../types.js" */
/** @import { Race } from "./race.js" */

/** @param {number} milliseconds */
export const seconds = (milliseconds) =>
  t("alone_seconds", {
    seconds: (milliseconds / 1000).toLocaleString(catalogue.code, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
  });

/** @param {Race} race @param {RaceView} view */
export function runResult(race, { time, trouble }) {
  const best = bestTime(race) ?? time;
  const rows = trouble.map(({ symbol, time, wrong_calls }) => {
    const { url, name } = pictureOf(race.deck, race.deck.document.printed[symbol]);
    return v(
      "li",
      {},
      url && v("img", { src: url, alt: "" }),
      t("alone_trouble", { name, time: seconds(time), wrong: wrong_calls }),
    );
  });
  const hasLost = race.timeToBeat !== undefined && time >= race.timeToBeat;
  return coveringResult(
    hasLost ? [] : race.seats,
    seconds(time),
    race.timeToBeat !== undefined &&
      v("p", {}, t("challenge_result", { beaten: !hasLost, time: seconds(race.timeToBeat) })),
    !race.practises &&
      v("p", {}, time <= best ? t("alone_new_best") : t("alone_best", { time: seconds(best) })),
    v("p", {}, rows.length > 0 ? t("alone_practise") : t("alone_no_trouble")),
    v("ul", { class: "trouble" }, rows),
  );
}
