// The part of saxen that is used, since it ships no types.
declare module "saxen" {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: "openTag",
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(
      event: "closeTag" | "text" | "cdata",
      listener: (text: string, decode: Decode) => void,
    ): void;
    parse(xml: string): void;
  }
}
