export function registerSharing(): void {}
