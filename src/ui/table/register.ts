export function registerTable(): void {}
