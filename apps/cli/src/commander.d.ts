// These types infer each command's flags from the calls that declare them.
declare module "commander" {
  export * from "@commander-js/extra-typings";
}
