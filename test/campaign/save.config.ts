import config from "../../playwright.config.ts";

export default { ...config, testDir: ".", testMatch: "save.ts", outputDir: "../../test-results" };
