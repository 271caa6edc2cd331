// The former path, which data/migrations and ui/campaign still import.
export { allPacks, type AnyPack } from "./any-document.ts";
