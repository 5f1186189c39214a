// The screens of the user's own page, and of the static site.
import { backend } from "./backend.js";
import { GAMES } from "./games/games.js";
import { followPastedLinks } from "./pasted-links.js";
import { startPage, titled } from "./shell.js";
import { byLink } from "./views/by-link.js";
import { checker } from "./views/checker.js";
import { dobble } from "./views/dobble.js";
import { home } from "./views/home.js";
import { learn } from "./views/learn.js";
import { linkedDeck } from "./views/linked-deck.js";
import { plane } from "./views/plane.js";
import { playScreen } from "./views/play.js";
import { puzzles } from "./views/puzzles.js";
import { values } from "./views/values.js";

const hasServer = backend.edge === "served";

const games = GAMES.map((game) => [game.name, { title: game.title, fill: playScreen(game) }]);

followPastedLinks();
startPage({
  home,
  screens: {
    ...Object.fromEntries(games),
    ...titled({
      dobble,
      learn,
      puzzles,
      make: { load: async () => (await import("./views/maker.js")).maker },
      plane,
      values,
      rule: { load: async () => (await import("./views/own-game.js")).ownGame },
      check: checker,
      deck: linkedDeck,
      together: hasServer ? { load: async () => (await import("./views/together.js")).ownRooms } : byLink,
      room: hasServer ? { load: async () => (await import("./views/room.js")).roomScreen(true) } : byLink,
    }),
  },
  sections: [...GAMES.map(({ name }) => name), "dobble", "make"],
});
