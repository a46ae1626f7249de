import { quote } from "@credalgraph/core/helpers";
import type { Input, Review } from "@credalgraph/server";
import { useLayoutEffect, useRef } from "preact/hooks";

type Message = Exclude<Review["question"], string>[number];

interface Props {
  asked: Input & Pick<Review, "metadata">;
  instructions: string | undefined;
  /** There a text stands with the question, and its sources stand beside the form. */
  inReview?: boolean;
}

/** All that the members were shown, and the caller's metadata, which they were not. */
export function Question({ asked, instructions, inReview }: Props) {
  const { question, verify, compare, scale, passAt, ground, metadata = {} } = asked;
  const isCall = isGuardedCall(asked);
  const box = useRef<HTMLElement>(null);
  // The last turn of a conversation is what is to be answered. An image shifts it as it loads.
  const showLast = () => {
    box.current!.scrollTop = (box.current!.lastElementChild as HTMLElement).offsetTop;
  };
  useLayoutEffect(() => void (typeof question !== "string" && showLast()), []);
  return (
    <>
      {instructions && (
        <details open={isCall}>
          <summary>{isCall ? "Policy" : "Instructions"}</summary>
          <p class="written">{instructions}</p>
        </details>
      )}
      {typeof question !== "string" && question.length > 1 && (
        <p class="hint">A conversation of {question.length} messages</p>
      )}
      <section
        class="question scrolls stack"
        aria-label="Question"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        ref={box}
        onLoadCapture={showLast}
      >
        {typeof question === "string" ? <p class="written">{question}</p> : question.map(turn)}
        {verify !== undefined &&
          turn({ role: "assistant", name: "the answer to verify", content: verify })}
        {compare && turn({ role: "assistant", name: "response a", content: compare.a })}
        {compare && turn({ role: "assistant", name: "response b", content: compare.b })}
        {ground &&
          inReview &&
          turn({ role: "assistant", name: "the text to check", content: textOf(ground) })}
        {scale && <p class="hint written">{describeScale(scale)}</p>}
        {passAt !== undefined && <p class="hint">A score of {passAt} or more is a pass.</p>}
      </section>
      {ground && !inReview && (
        <details>
          <summary>Sources</summary>
          <Sources sources={ground.sources} />
        </details>
      )}
      {Object.keys(metadata).length > 0 && (
        <details>
          <summary>Metadata</summary>
          <code class="written">{JSON.stringify(metadata, null, 2)}</code>
        </details>
      )}
    </>
  );
}

export function Sources({ sources }: { sources: string[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="sources scrolls stack" aria-label="Sources" tabIndex={0}>
      {sources.map((source, i) => (
        <div key={i}>
          <p class="hint">Source {i + 1}</p>
          <p class="written">{source}</p>
        </div>
      ))}
    </section>
  );
}

/** A call is ruled on by its policy, so nobody should have to look for that. */
function isGuardedCall({ question, ...asked }: Input & Partial<Review>): boolean {
  const endsInCall = typeof question !== "string" && !!question.at(-1)?.tool_calls?.length;
  return endsInCall || asked.verdict?.candidates.slice(0, 2).join() === "allow,deny";
}

function describeScale(scale: NonNullable<Input["scale"]>): string {
  if (Array.isArray(scale)) return `On a scale from ${scale.join(" to ")}.`;
  return Object.entries(scale)
    .map((level) => level.join(": "))
    .join("\n");
}

function textOf({ text, claims = [] }: NonNullable<Input["ground"]>): string {
  return text ?? claims.join("\n");
}

/** The question on one line: the text to check, or of a conversation the last that was written. */
export function gistOf({ question: asked, ground }: Review): string {
  const question = ground ? textOf(ground) : asked;
  const texts =
    typeof question === "string"
      ? [question]
      : question.flatMap(partsOf).map((part) => (part.type === "text" ? part.text : ""));
  const last = texts.findLast((text) => text.trim()) ?? "(no text)";
  return last.trim().slice(0, 300).replace(/\s+/g, " ");
}

/** How a notice names the item. */
export function titleOf(review: Review): string {
  return quote(gistOf(review)) + (review.job ? `, row ${quote(review.job.questionId)}` : "");
}

function partsOf({ content }: Message) {
  return typeof content === "string" ? [{ type: "text", text: content } as const] : content;
}

/** It is only ever saved, and never opened as the type that its sender claims. */
function fileLink(name = "unnamed", data = "") {
  const href = `data:application/octet-stream;base64,${data.slice(data.indexOf(",") + 1)}`;
  return (
    <p>
      A file:{" "}
      <a href={href} download={name}>
        {name}
      </a>
    </p>
  );
}

function turn(message: Message) {
  const { role, name, tool_calls = [] } = message;
  return (
    <div>
      <p class="hint">{name ? `${role}: ${name}` : role}</p>
      {partsOf(message).map((part) =>
        part.type === "text" ? (
          <p class="written">{part.text}</p>
        ) : part.type === "file" ? (
          fileLink((part.file ?? part.metadata)?.filename, part.file?.file_data ?? part.data)
        ) : (
          <img src={part.image_url.url} alt="Sent with the question" />
        ),
      )}
      {tool_calls.map(({ id, function: call }) => (
        <code key={id} class="written">
          {call.name}({call.arguments}){" "}
        </code>
      ))}
    </div>
  );
}
