// The steps of the course.
import { message } from "../../words/say.js";

/** @import { MessageArguments } from "../../types.js" */
/** @import { CourseOf } from "../types.js" */

/** @type {CourseOf<MessageArguments["abstrac_course_task"][0]["choice"]>} */
export const course = {
  task: (choice) => message("abstrac_course_task", { choice }),
  idea: (choice) => message("abstrac_course_idea", { choice }),
  steps: [
    {
      name: "sets",
      settings: {
        length: "1",
        deal:
          "9C KH 10D JS AD 9S QS QC 10S AC 9D 9H QH QD 10C 10H AS KC AH JH JD JC KS KD " +
          "--taken 2,2,3,3,2,2,3,3",
      },
    },
    {
      name: "runs",
      settings: {
        length: "1",
        deal:
          "AC JH 9S KD 10C AD JS AH 10S JC AS JD QC QD KC 9C QS QH KH 10D 9D KS 9H 10H " +
          "--taken 2,2,3,3,2,2,3,3",
      },
    },
    {
      name: "leaving",
      settings: {
        length: "1",
        deal:
          "9H KC AS 10D 10C KH JD AC KD 9C 9D JC 10H KS QC QD AH QS 9S QH JH AD 10S JS " +
          "--taken 2,3,2,3,3,1,1,2,1,1,2",
      },
    },
    {
      name: "reach",
      settings: {
        length: "1",
        deal:
          "QH KC JS 9D AC KH JD AS 10S JC 10H 10D 10C 9H JH KD AD 9S QC 9C AH KS QS QD " +
          "--taken 2,2,2,2,2,2,3,3",
      },
    },
  ],
};
