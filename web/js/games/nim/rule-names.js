// The rules of Nim that the page suggests.

/** The rules under which a heap has a Grundy value of its own. */
export const RULES_WITH_VALUES = [
  "nim",
  "take:1-3",
  "take:1,3,4",
  "take:squares",
  "take:fibonacci",
  "take:primes",
  "take:powers-of-2",
  "kayles",
  "lasker",
  "dawson",
  "dawson-kayles",
  "officers",
  "treblecross",
  "0.156",
  "grundy",
];

export const ALL_RULES = [...RULES_WITH_VALUES, "wythoff", "fibonacci", "moore:2", "staircase"];
