// The steps of the course.
import { message } from "../../words/say.js";

/** @import { MessageArguments } from "../../types.js" */
/** @import { CourseOf } from "../types.js" */

/** @type {CourseOf<MessageArguments["tactix_course_task"][0]["choice"]>} */
export const course = {
  task: (choice) => message("tactix_course_task", { choice }),
  idea: (choice) => message("tactix_course_idea", { choice }),
  steps: [
    { name: "two_lines", settings: { board: "oooo/..../oo..", misere: "" } },
    { name: "copying", settings: { board: "oo.../o...o/...oo", misere: "", second: "1" } },
    { name: "centre", settings: { board: "3x3", misere: "" } },
    { name: "full_board", settings: { board: "4x4", misere: "", second: "1" } },
    { name: "last_coin", settings: { board: "ooo/.../o.o", misere: "on" } },
    { name: "real_game", settings: { board: "3x3", misere: "on" } },
  ],
};
