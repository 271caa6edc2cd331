export function registerFollowings(): void {}
