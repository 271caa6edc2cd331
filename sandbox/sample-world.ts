export interface SampleWorld {
  actors: object[];
  scenes: object[];
  /** The id of each user's character, by user name. */
  characters: Record<string, string>;
}

/** The contents of a new world, as raw sources, given the documents of each pack by pack name. */
export function sampleWorld(_packs: Record<string, object[]>): SampleWorld {
  return { actors: [], scenes: [], characters: {} };
}
