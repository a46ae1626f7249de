// Spans by OpenTelemetry's conventions for generative AI.
import type { Report, Usage, Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import type * as OpenTelemetry from "@opentelemetry/api";
import type { PanelInput } from "../ballot/input.ts";
import type { Member } from "../members/member.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

type Api = typeof OpenTelemetry;

/** Where an application's SDK registers itself. Looking there loads nothing. */
const REGISTRY = Symbol.for("opentelemetry.js.api.1");
const PROVIDER_NAMES: Record<string, string> = { google: "gcp.gemini" };

let api: Api | undefined;
let loading: Promise<unknown> | undefined;

function isTraced({ telemetry }: ResolvedPanel): boolean {
  const registry = (globalThis as { [REGISTRY]?: { trace?: unknown } })[REGISTRY];
  return Boolean(telemetry && registry?.trace);
}

/** Loads nothing unless the application has registered a tracer provider. */
export function loadTracing(panel: ResolvedPanel): Promise<unknown> | undefined {
  if (api || !isTraced(panel)) return undefined;
  loading ??= import("@opentelemetry/api").then((loaded) => (api = loaded)).catch(() => {});
  return loading;
}

export function startTrace(panel: ResolvedPanel): Trace | undefined {
  if (!api || !panel.telemetry || !isTraced(panel)) return undefined;
  return new Trace(api, panel.telemetry.recordText ?? false, panel.name);
}

export function during<T>(trace: Trace | undefined, work: () => Promise<T>): Promise<T> {
  return trace ? trace.during(work) : work();
}

/** A verdict's span, with a child for each member that is asked. */
export class Trace {
  readonly #api: Api;
  readonly #recordsText: boolean;
  readonly #name: string | undefined;
  readonly #span: OpenTelemetry.Span;

  constructor(api: Api, recordsText: boolean, name: string | undefined) {
    this.#api = api;
    this.#name = name;
    this.#recordsText = recordsText;
    const attributes = { "gen_ai.operation.name": "invoke_workflow", "credalgraph.name": name };
    this.#span = api.trace.getTracer("credalgraph").startSpan("verdict", { attributes });
  }

  /** Runs a part of the verdict's work. If that rejects, there will be no verdict. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const { context, trace } = this.#api;
    try {
      return await context.with(trace.setSpan(context.active(), this.#span), work);
    } catch (error) {
      if (this.#span.isRecording()) this.#fail(this.#span, nameOf(error)).end();
      throw error;
    }
  }

  member(member: Member, ask: () => Promise<Report>): Promise<Report> {
    const { context, trace, SpanKind } = this.#api;
    const { id, model, runs, callsVary } = member;
    const [, provider, name = model] = /^(\w+):(.+)/.exec(model) ?? [];
    const operation = operationOf(member);
    // An agent runs in this process, whatever it calls.
    const kind = runs === "hosted" && !callsVary ? SpanKind.CLIENT : SpanKind.INTERNAL;
    const attributes = {
      "credalgraph.name": this.#name,
      "credalgraph.member": id,
      "gen_ai.operation.name": operation,
      "gen_ai.provider.name": provider && (PROVIDER_NAMES[provider] ?? provider),
      "gen_ai.request.model": name,
    };
    // Without a context manager, no span is ever active.
    const parent = trace.setSpan(context.active(), this.#span);
    const tracer = trace.getTracer("credalgraph");
    const title = `${operation} ${id}`;
    return tracer.startActiveSpan(title, { kind, attributes }, parent, async (span) => {
      try {
        const report = await ask();
        span.setAttributes({
          "credalgraph.status": report.status,
          "gen_ai.response.model": report.servedModel,
          ...usageAttributes(report.usage),
        });
        // Only the code, since a message may quote the reply.
        if (report.status === "failed") this.#fail(span, report.error.code);
        return report;
      } catch (error) {
        this.#fail(span, nameOf(error));
        throw error;
      } finally {
        span.end();
      }
    });
  }

  end(verdict: Verdict, { question }: PanelInput): void {
    const { status, reason, leader, bounds, certificate } = verdict;
    const text = this.#recordsText;
    this.#span.setAttributes({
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
    this.#span.addEvent("gen_ai.evaluation.result", {
      "gen_ai.evaluation.name": "credalgraph.gate",
      "gen_ai.evaluation.score.label": status,
      ...(lower !== undefined && { "gen_ai.evaluation.score.value": lower }),
      ...(text && { "gen_ai.evaluation.explanation": explain(verdict) }),
    });
    if (status === "unavailable") this.#fail(this.#span, reason);
    this.#span.end();
  }

  #fail(span: OpenTelemetry.Span, type: string): OpenTelemetry.Span {
    return span
      .setAttribute("error.type", type)
      .setStatus({ code: this.#api.SpanStatusCode.ERROR });
  }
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

function nameOf(error: unknown): string {
  return error instanceof Error ? error.name : "_OTHER";
}
