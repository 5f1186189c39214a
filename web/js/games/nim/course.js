// The steps of the course.
import { message } from "../../words/say.js";

/** @import { MessageArguments } from "../../types.js" */
/** @import { CourseOf } from "../types.js" */

/** @type {CourseOf<MessageArguments["nim_course_task"][0]["choice"]>} */
export const course = {
  task: (choice) => message("nim_course_task", { choice }),
  idea: (choice) => message("nim_course_idea", { choice }),
  steps: [
    { name: "six_matches", settings: { heaps: "6", rule: "take:1-3" } },
    { name: "thirteen_matches", settings: { heaps: "13", rule: "take:1-3" } },
    { name: "two_heaps", settings: { heaps: "3 5" } },
    { name: "three_heaps", settings: { heaps: "1 2 6" } },
    { name: "bundles", settings: { heaps: "3 5 7" }, coach: "shown" },
    { name: "columns", settings: { heaps: "2 4 5 7" }, coach: "offered" },
    { name: "last_loses", settings: { heaps: "1 1 4", misere: "on" } },
    { name: "misere_game", settings: { heaps: "2 3 5", misere: "on" }, coach: "offered" },
  ],
};
