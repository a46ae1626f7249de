// The part of saxen that is used, since it ships no types.
declare module "saxen" {
  type Decode = (text: string) => string;
  type OnOpen = (name: string, attributes: () => Record<string, string>, decode: Decode) => void;
  export class Parser {
    on(event: "openTag", run: OnOpen): void;
    on(event: "closeTag" | "text" | "cdata", run: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
