/** What a character stores of their making and their improvements. */
export const growthFields = {};
