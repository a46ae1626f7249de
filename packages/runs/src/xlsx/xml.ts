/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";

export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

/** Visits each element of these names, so that no more than one is in memory. Prefixes are dropped. */
export function eachElement(
  xml: string,
  names: readonly string[],
  visit: (element: XmlElement) => void,
): void {
  const open: XmlElement[] = [];
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  const addText = (text: string) => {
    if (open.length > 0) open.at(-1)!.text += text;
  };
  const parser = new Parser();
  parser.on("openTag", (name, attributesOf, decode) => {
    if (open.length === 0 && !names.includes(local(name))) return;
    const element: XmlElement = { name: local(name), attributes: {}, children: [], text: "" };
    for (const [key, value] of Object.entries(attributesOf())) {
      element.attributes[local(key)] = decode(value);
    }
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("text", (text, decode) => addText(decode(text)));
  parser.on("cdata", addText);
  parser.on("closeTag", () => {
    const element = open.pop();
    if (element && open.length === 0) visit(element);
  });
  // A workbook leaves out the parts that it has no use for.
  if (xml) parser.parse(xml);
}

export function elementsIn(xml: string, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  eachElement(xml, [name], (element) => found.push(element));
  return found;
}
