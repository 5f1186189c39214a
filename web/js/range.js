// Counting.

/** The whole numbers from 0, up to but without `count`. @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
