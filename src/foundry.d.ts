import "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  /** Only start-up code runs earlier, and it touches nothing that is still missing. */
  interface AssumeHookRan {
    ready: never;
  }
}
