// The games that have a puzzle of the day.
import { GAMES } from "../games/games.js";
import { t } from "../words/say.js";

/** @returns {{ name: string, title: string, href: string }[]} */
export const dailyGames = () => [
  ...GAMES.map(({ name, title }) => ({ name, title: title(), href: `#/puzzles?game=${name}&daily` })),
  { name: "dobble", title: t("title", { choice: "dobble" }), href: "#/dobble?daily" },
];
