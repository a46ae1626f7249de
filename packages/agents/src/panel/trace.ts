// Spans by OpenTelemetry's conventions for generative AI.
import type { Report, Usage, Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import type * as OpenTelemetry from "@opentelemetry/api";
import type { PanelInput } from "../ballot/input.ts";
import type { Member } from "../members/member.ts";
import type { PanelOptions } from "./options.ts";

/** Where an application's SDK registers itself. Looking there loads nothing. */
const REGISTRY = Symbol.for("opentelemetry.js.api.1");
const PROVIDER_NAMES: Record<string, string> = { google: "gcp.gemini" };

let api: typeof OpenTelemetry;
let loading: Promise<unknown> | undefined;

/** Loads nothing unless the application has registered a tracer provider. */
export async function startTrace(options: PanelOptions): Promise<Trace | undefined> {
  const registry = (globalThis as { [REGISTRY]?: { trace?: unknown } })[REGISTRY];
  if (options.telemetry === false || !registry?.trace) return undefined;
  loading ??= import("@opentelemetry/api").then((loaded) => (api = loaded)).catch(() => {});
  await loading;
  return api && openTrace(options);
}

/** Runs a part of the verdict's work. If that rejects, there will be no verdict. */
export function during<T>(trace: Trace | undefined, work: () => Promise<T>): Promise<T> {
  return trace ? within(trace.root, work) : work();
}

export type Trace = ReturnType<typeof openTrace>;

/** A verdict's span, with a child for each member that is asked. */
function openTrace(options: PanelOptions) {
  const tracer = api.trace.getTracer("credalgraph");
  const root = tracer.startSpan("verdict", {
    attributes: { "gen_ai.operation.name": "invoke_workflow", "credalgraph.name": options.name },
  });

  async function member(member: Member, ask: () => Promise<Report>): Promise<Report> {
    const { context, trace, SpanKind } = api;
    const { id, model, runs, callsVary } = member;
    const [, provider, name = model] = /^(\w+):(.+)/.exec(model) ?? [];
    const operation = operationOf(member);
    // An agent runs in this process, whatever it calls.
    const kind = runs === "hosted" && !callsVary ? SpanKind.CLIENT : SpanKind.INTERNAL;
    const attributes = {
      "credalgraph.name": options.name,
      "credalgraph.member": id,
      "gen_ai.operation.name": operation,
      "gen_ai.provider.name": provider && (PROVIDER_NAMES[provider] ?? provider),
      "gen_ai.request.model": name,
    };
    // Without a context manager, no span is ever active.
    const parent = trace.setSpan(context.active(), root);
    const span = tracer.startSpan(`${operation} ${id}`, { kind, attributes }, parent);
    const report = await within(root, () => within(span, ask));
    span.setAttributes({
      "credalgraph.status": report.status,
      "gen_ai.response.model": report.servedModel,
      ...usageAttributes(report.usage),
    });
    // Only the code, since a message may quote the reply.
    endSpan(span, report.status === "failed" ? report.error.code : undefined);
    return report;
  }

  function end(verdict: Verdict, { question }: PanelInput): void {
    const { status, reason, leader, bounds, certificate } = verdict;
    const { recordText: text } = options.telemetry || {};
    root.setAttributes({
      "credalgraph.status": status,
      "credalgraph.reason": reason,
      "credalgraph.mmi": verdict.mmi ?? undefined,
      "credalgraph.profile_id": certificate?.profileId,
      "credalgraph.cascade.stage": verdict.cascade?.stage,
      ...usageAttributes(verdict.usage),
      ...(text && {
        "credalgraph.question": typeof question === "string" ? question : JSON.stringify(question),
        "credalgraph.answer": verdict.answer ?? undefined,
      }),
    });
    const lower = bounds.find(({ candidate }) => candidate === leader)?.lower;
    root.addEvent("gen_ai.evaluation.result", {
      "gen_ai.evaluation.name": "credalgraph.gate",
      "gen_ai.evaluation.score.label": status,
      ...(lower !== undefined && { "gen_ai.evaluation.score.value": lower }),
      ...(text && { "gen_ai.evaluation.explanation": explain(verdict) }),
    });
    endSpan(root, status === "unavailable" ? reason : undefined);
  }

  return { root, member, end };
}

/** Runs `work` with a span active, and ends the span if it rejects. */
async function within<T>(span: OpenTelemetry.Span, work: () => Promise<T>): Promise<T> {
  try {
    return await api.context.with(api.trace.setSpan(api.context.active(), span), work);
  } catch (error) {
    if (span.isRecording()) endSpan(span, error instanceof Error ? error.name : "_OTHER");
    throw error;
  }
}

function endSpan(span: OpenTelemetry.Span, errorType: string | undefined): void {
  if (errorType) {
    span.setAttribute("error.type", errorType).setStatus({ code: api.SpanStatusCode.ERROR });
  }
  span.end();
}

function operationOf({ examples, elicit, callsVary }: Member): string {
  if (examples) return "embeddings";
  return elicit && !callsVary ? "chat" : "invoke_agent";
}

function usageAttributes(usage: Usage | undefined): OpenTelemetry.Attributes {
  return {
    "gen_ai.usage.input_tokens": usage?.inputTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cacheReadTokens,
    "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWriteTokens,
    "credalgraph.calls": usage?.calls,
    "credalgraph.cost": usage?.cost ?? undefined,
  };
}
