import type { ClaimsVerdict, Poll, Verdict } from "@credalgraph/core";
import { defined } from "@credalgraph/core/helpers";
import type { Lapse } from "@credalgraph/core/internal";
import type { Grounding, Responses, Scale } from "@credalgraph/core/kinds";
import { ensureConfig, Runnable, type RunnableConfig } from "@langchain/core/runnables";
import { IterableReadableStream } from "@langchain/core/utils/stream";
import type { z } from "zod";
import type { Choices } from "./ballot/choices.ts";
import type { AnswerTo, PanelInput } from "./ballot/input.ts";
import type { RecordSchema, VerdictOn } from "./ballot/record-schema.ts";
import { withController } from "./calls/abort.ts";
import { type NodeOptions, panelNode, type UsualState } from "./graph/as-node.ts";
import { type PanelNodes, panelNodes } from "./graph/nodes.ts";
import { type PanelGraph, panelGraph } from "./graph/panel-graph.ts";
import type { Member } from "./members/member.ts";
import { type AskOptions, askPanel, type PanelUpdate, plannedCalls } from "./panel/ask.ts";
import { checkInput, choicesFor } from "./panel/check-input.ts";
import type { PanelOptions } from "./panel/options.ts";
import { probe } from "./panel/probe.ts";
import { type ResolvedPanel, resolvePanel } from "./panel/resolve-panel.ts";
import type { PanelSettings } from "./panel/settings.ts";
import { VerdictSchema } from "./verdict-schema.ts";

/**
 * Several models that answer the same question, and a gate that accepts, abstains or asks for
 * clarification. Bad options throw here; a member that fails later is named in the verdict.
 *
 * @example
 * const panel = createPanel({
 *   members: { gpt: "openai:gpt-6-luna", gemini: "google:gemini-3.5-flash" },
 *   candidates: ["refund", "replace", "reject"],
 * });
 * const verdict = await panel.invoke({ question: ticket });
 * if (verdict.status === "accept") act(verdict.answer);
 */
export function createPanel<const Answer extends string = string>(
  options: PanelOptions<Answer>,
): Panel<Answer> {
  return new Panel(resolvePanel(options));
}

export class Panel<Answer extends string = string> extends Runnable<PanelInput, Verdict<Answer>> {
  override lc_namespace = ["credalgraph"];
  /** What shapes its verdicts, as plain JSON with no secret. */
  readonly settings: PanelSettings;
  /** `VerdictSchema`, typed by the panel's candidates so that routes are checked against them. */
  readonly verdictSchema = VerdictSchema as z.ZodType<Verdict<Answer>, Verdict<Answer>>;
  /** The nodes that `graph` is made of, to wire by hand over the fields of `panelState`. */
  readonly nodes: PanelNodes;
  readonly #resolved: ResolvedPanel;
  #graph: PanelGraph | undefined;

  /** @internal */
  constructor(panel: ResolvedPanel) {
    super();
    this.#resolved = panel;
    if (panel.options.name) this.name = panel.options.name;
    this.settings = structuredClone(panel.settings);
    this.nodes = panelNodes(panel).nodes;
  }

  /** The panel as a compiled graph: the ballot, a node for each member, and the aggregator. */
  get graph(): PanelGraph {
    this.#graph ??= panelGraph(this.#resolved);
    return this.#graph;
  }

  /** Asks the members. Abstaining is a verdict; only bad input and `signal` reject. */
  invoke<const Input extends PanelInput>(
    input: Input,
    options?: RunnableConfig,
  ): Promise<Verdict<AnswerTo<Input, Answer>>>;
  invoke(input: PanelInput, options?: RunnableConfig): Promise<Verdict<Answer>>;
  invoke(input: PanelInput, options?: RunnableConfig): Promise<Verdict> {
    return this.#ask(input, options, {});
  }

  /**
   * Rules on one given answer. The verdict's `mmi` is then the width of that answer's interval,
   * and its `entropy` that of "this answer against the rest".
   */
  verify(
    input: Pick<PanelInput, "question" | "instructions"> & { answer: string },
    options?: RunnableConfig,
  ): Promise<Verdict<"correct" | "incorrect">> {
    const { answer = "", ...rest } = { ...input };
    return this.invoke({ ...rest, verify: answer }, options);
  }

  /**
   * Rates on a scale. The answer is a level or, with `passAt`, `pass` or `fail`: members who differ
   * only on one side of that mark then agree. `expectedScore` bounds the mean level.
   *
   * @example
   * await panel.score({ question: `How helpful is this reply? ${reply}`, scale: [1, 5], passAt: 4 });
   */
  score<
    const Input extends Pick<PanelInput, "question" | "instructions" | "passAt"> & { scale: Scale },
  >(input: Input, options?: RunnableConfig): Promise<Verdict<AnswerTo<Input, never>>> {
    // Without a scale it would pass for an ordinary question.
    const { scale = [], ...rest } = { ...input };
    return this.invoke({ ...rest, scale }, options) as Promise<never>;
  }

  /**
   * Rules on which of two responses is better. Each member is asked in both orders, and a change
   * of mind between them counts as disagreement.
   */
  compare(
    input: Pick<PanelInput, "question" | "instructions"> & Responses,
    options?: RunnableConfig,
  ): Promise<Verdict<"a" | "b" | "tie">> {
    const { a, b, ...rest } = { ...input };
    return this.invoke({ ...rest, compare: { a, b } }, options);
  }

  /**
   * Fills in a record, with one call for each member and a verdict on each field.
   *
   * @example
   * const record = await panel.extract(z.object({ total: z.number() }), { question: invoice });
   * if (record.status === "accept") pay(record.value.total);
   */
  extract<Schema extends RecordSchema>(
    schema: Schema,
    input: Pick<PanelInput, "question" | "instructions" | "matchBy" | "unchecked">,
    options?: RunnableConfig,
  ): Promise<VerdictOn<Schema>> {
    // Without a schema it would pass for an ordinary question.
    return this.#ask({ ...input, schema: schema ?? null }, options, {}) as Promise<never>;
  }

  /**
   * Checks each claim of a text against its sources, with one call for each member.
   *
   * @example
   * const { answer, kept } = await panel.ground({ text: draft, sources: passages, question });
   */
  ground(
    input: Grounding & Partial<Pick<PanelInput, "question" | "instructions">>,
    options?: RunnableConfig,
  ): Promise<ClaimsVerdict> {
    const { text, claims, sources, question = "", ...rest } = { ...input };
    const ground = { ...defined({ text, claims }), sources };
    return this.invoke({ ...rest, question, ground }, options) as Promise<ClaimsVerdict>;
  }

  /**
   * Completes an earlier verdict: only members without a usable report are asked. Without one, or
   * with one on another input or by other models, all are. `onUpdate` gets the verdict so far as each of them reports.
   */
  resume(
    input: PanelInput,
    earlier: Poll | undefined,
    {
      onUpdate,
      ...options
    }: RunnableConfig & { onUpdate?: ((update: PanelUpdate) => void) | undefined } = {},
  ): Promise<Verdict<Answer>> {
    return this.#ask(input, options, { earlier, onUpdate });
  }

  /** Yields the verdict so far as each member reports, and then the verdict. */
  override async stream(
    input: PanelInput,
    options?: RunnableConfig,
  ): Promise<IterableReadableStream<PanelUpdate<Answer>>> {
    const config = ensureConfig(options);
    let cancel = () => {};
    return new IterableReadableStream({
      start: (stream) => {
        const onUpdate = (update: PanelUpdate) => stream.enqueue(update as PanelUpdate<Answer>);
        withController(config.signal, (controller) => {
          cancel = () => controller.abort();
          return this.#ask(input, { ...config, signal: controller.signal }, { onUpdate });
        })
          .then(onUpdate)
          .then(() => stream.close())
          .catch((error) => stream.error(error));
      },
      cancel: () => cancel(),
    });
  }

  /**
   * The panel as one node of your graph. Each member is checkpointed on its own.
   *
   * @example
   * graph.addNode("judge", panel.asNode({ input: (state) => ({ question: state.messages }) }));
   */
  asNode<Schema extends RecordSchema, State = UsualState, Key extends string = "verdict">(
    options: NodeOptions<State, Key, PanelInput> & { schema: Schema },
  ): (state: State, config?: RunnableConfig) => Promise<Record<Key, VerdictOn<Schema>>>;
  asNode<
    State = UsualState,
    Key extends string = "verdict",
    const Input extends PanelInput = { question: "" },
  >(
    options?: NodeOptions<State, Key, Input>,
  ): (
    state: State,
    config?: RunnableConfig,
  ) => Promise<Record<Key, Verdict<AnswerTo<Input, Answer>>>>;
  asNode(options: NodeOptions<UsualState, string, PanelInput> = {}): unknown {
    return panelNode(this.#resolved, this.graph, options);
  }

  /** Throws what `invoke` would for bad input, without calling a model. */
  check(input: PanelInput): void {
    checkInput(this.#resolved, input);
  }

  /**
   * `resume` for a stored poll that is known to be on this input and by these models, which an
   * older one does not say itself.
   * @internal
   */
  async resumeStored(
    ...[input, stored, options]: Parameters<Panel["resume"]>
  ): Promise<Verdict<Answer>> {
    if (!stored) return this.resume(input, undefined, options);
    const { inputDigest, framing } = checkInput(this.#resolved, input);
    const earlier = { ...stored, inputDigest: stored.inputDigest ?? inputDigest, framing };
    return this.resume(input, earlier, options);
  }

  /** @internal */
  choicesFor(input: PanelInput): Choices | null {
    return choicesFor(this.#resolved, input);
  }

  /** @internal */
  plannedCalls(input: PanelInput, earlier?: Poll): { member: Member; calls: number }[] {
    return plannedCalls(this.#resolved, input, earlier);
  }

  /** @internal */
  probe(id: string, like: PanelInput): Promise<boolean> {
    return probe(this.#resolved, id, like);
  }

  /** @internal */
  get members(): readonly Member[] {
    return this.#resolved.members;
  }

  /** @internal */
  get addsNoneOfThese(): boolean {
    return this.#resolved.addsNoneOfThese;
  }

  /**
   * The same members, with their limits, under other options.
   * @internal
   */
  withOptions(changes: Partial<PanelOptions>): Panel {
    const { options, shared } = this.#resolved;
    return new Panel(resolvePanel({ ...options, ...changes }, shared));
  }

  /**
   * The same panel, whose certificate has lapsed whenever `lapse` gives a reason.
   * @internal
   */
  withLapse(lapse: () => Lapse | undefined): Panel<Answer> {
    return new Panel({ ...this.#resolved, lapse });
  }

  #ask(input: PanelInput, options: RunnableConfig | undefined, how: AskOptions) {
    const traced = (config: RunnableConfig | undefined) =>
      this._callWithConfig(
        (_, inherited, run) => {
          const forMembers = { ...inherited, callbacks: run?.getChild() };
          return askPanel(this.#resolved, input, forMembers, how) as Promise<Verdict<Answer>>;
        },
        input,
        config,
      );
    // LangChain adds a listener to the signal for each call, which is slow on one that many share.
    if (!options?.signal) return traced(options);
    return withController(options.signal, ({ signal }) => traced({ ...options, signal }));
  }
}
