/** What a character stores of a following that is still to be made. */
export const foundingFields = {};
