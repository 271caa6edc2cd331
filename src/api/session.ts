export const sessionCalls = {};
