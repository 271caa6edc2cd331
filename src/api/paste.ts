export const pasteCalls = {};
