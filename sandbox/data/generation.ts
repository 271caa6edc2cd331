export type Generation = 13 | 14;

let current: Generation = 14;

export function generation(): Generation {
  return current;
}

export function setGeneration(value: Generation): void {
  current = value;
}

/** Throws unless the sandbox is running as the generation that has this spelling. */
export function onlyIn(owner: Generation, spelling: string): void {
  if (owner !== current) throw new Error(`${spelling} is Foundry ${owner}'s spelling, and this is Foundry ${current}.`);
}
