export const creationCalls = {};
