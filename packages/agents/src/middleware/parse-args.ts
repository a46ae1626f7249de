import { isDeepStrictEqual } from "node:util";
import { isObject } from "@credalgraph/core/helpers";
import type { ToolCall } from "@langchain/core/messages";
import type { StructuredTool } from "@langchain/core/tools";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import { asJson, type Proposal } from "../guard/ruling.ts";

/** A call with the arguments that its tool will get, after its schema's defaults and transforms. */
export async function withParsedArgs(call: ToolCall, tool: unknown): Promise<Proposal> {
  const { schema } = (tool ?? {}) as Partial<StructuredTool>;
  if (!isInteropZodSchema(schema)) return { call };
  // Arguments that the schema refuses never reach the tool.
  const parsed = await interopParseAsync(schema, structuredClone(call.args)).catch(() => call.args);
  const parsedArgs = asJson(isObject(parsed) ? parsed : { input: parsed });
  return isDeepStrictEqual(parsedArgs, call.args) ? { call } : { call, parsedArgs };
}
