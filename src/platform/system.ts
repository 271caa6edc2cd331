export const SYSTEM_ID = "darksol";

export const template = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** The build draws every icon that is named in a call to this. */
export const icon = (name: string): string => `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;
