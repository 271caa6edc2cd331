import { SYSTEM_ID } from "../platform/system.ts";

const face = (file: string, weight: string, style: string): CONFIG.Font.Definition => ({
  urls: [`systems/${SYSTEM_ID}/assets/fonts/${file}-latin-${weight}-${style}.woff2`],
  weight,
  style,
});

/**
 * Offers the sheets' fonts in journals, drawings and map notes.
 * Foundry loads every listed file on joining, so the rarer letters are left to the style sheet.
 */
export function registerFonts(): void {
  Object.assign(CONFIG.fontDefinitions, {
    "DarkSol Marcellus": { editor: true, fonts: [face("marcellus", "400", "normal")] },
    "DarkSol Alegreya": {
      editor: true,
      fonts: [face("alegreya", "400", "normal"), face("alegreya", "400", "italic"), face("alegreya", "700", "normal")],
    },
  });
}
