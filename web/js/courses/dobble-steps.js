// The steps of Dobble's course. In each, the learner adds to some cards until there are as many as the goal.
import { message } from "../words/say.js";

/** @import { Lessons } from "../games/types.js" */
/** @import { MessageArguments } from "../types.js" */

/** @type {Lessons<MessageArguments["dobble_course_task"][0]["choice"], { cards: number[][], goal: number }>} */
export const DECK_COURSE = {
  task: (choice) => message("dobble_course_task", { choice }),
  idea: (choice) => message("dobble_course_idea", { choice }),
  steps: [
    { name: "second_card", cards: [[0, 1, 2]], goal: 2 },
    {
      name: "third_card",
      cards: [
        [0, 1, 2],
        [0, 3, 4],
      ],
      goal: 3,
    },
    {
      name: "seven_cards",
      cards: [
        [0, 1, 2],
        [0, 3, 4],
        [0, 5, 6],
      ],
      goal: 7,
    },
  ],
};
