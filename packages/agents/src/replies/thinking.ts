import { parseJson } from "@credalgraph/core/helpers";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { withoutFences } from "./syntax/text.ts";

const MAX_REPLY_BYTES = 1024 * 1024;

const NAME = "(?:\\w{1,12}:)?(?:think|thinking|thoughts?|reasoning|scratchpad)";
const OPENS = [
  `<${NAME}(?: [^<>/]{0,80})?>`,
  "\\[think\\]",
  "◁think▷",
  "<\\|(?:begin_of_thought|start_thinking|think(?:ing)?|inner_prefix)\\|>",
  "<(?:\\|channel|unused94)>thought",
  "<\\|channel\\|>analysis",
];
const CLOSES = [
  `</${NAME} ?>`,
  "\\[/think\\]",
  "◁/think▷",
  "<\\|(?:end_of_thought|end_thinking|/think(?:ing)?|inner_suffix)\\|>",
  "<channel\\|>|<unused95>",
  "\\[begin final response\\]",
  "assistantfinal",
  "<\\|channel\\|>final(?:<\\|message\\|>)?",
];
const TAG = new RegExp(`(${OPENS.join("|")})|${CLOSES.join("|")}`, "gi");
/** What some servers leave around the reply itself. */
const TURN_MARK =
  /<\|(?:(?:start|end)_response|(?:begin|end)_of_solution|im_end|eot_id|end(?:oftext)?|return)\|>|<(?:turn\||end_of_turn)>|\[end final response\]/gi;

/** The reply outside its think blocks. Every reader starts here, so the size limit is here too. */
export function withoutThinking(reply: string): Reading<string> {
  if (Buffer.byteLength(reply) > MAX_REPLY_BYTES) {
    return refuse("Your reply is over the limit of 1 MB; send only the JSON.");
  }
  const tags = [...reply.matchAll(TAG)];
  let visible = "";
  let from = 0;
  let depth = 0;
  for (const tag of tags.length > 0 && isJson(reply) ? [] : tags) {
    if (tag[1]) {
      if (depth === 0) visible += `${reply.slice(from, tag.index)}\n`;
      depth++;
    } else if (depth > 0) {
      depth--;
    } else if (endsInsideJsonString(reply.slice(from, tag.index))) {
      // What follows is the tail of some JSON, which would be misread without its head.
      return refuse("Your reply has a think tag inside its JSON; send only the JSON asked for.");
    } else {
      // Some chat templates put the opening tag in the prompt, so all before this was thinking.
      visible = "";
    }
    from = tag.index + tag[0].length;
  }
  if (depth > 0) {
    return refuse("Your reply ended while you were still thinking; think less, then answer.");
  }
  const said = visible + reply.slice(from);
  const text = (
    said.search(TURN_MARK) < 0 || isJson(said) ? said : said.replace(TURN_MARK, "")
  ).trim();
  return text ? accept(text) : refuse("Your reply held no answer; send the JSON asked for.");
}

function endsInsideJsonString(text: string): boolean {
  const line = text.slice(text.lastIndexOf("\n") + 1).replace(/\\./g, "");
  return /[{[:] ?"/.test(line) && line.split('"').length % 2 === 0;
}

/** In a reply that is all JSON, a tag is only text within a string. */
function isJson(text: string): boolean {
  return parseJson(withoutFences(text)) !== undefined;
}
