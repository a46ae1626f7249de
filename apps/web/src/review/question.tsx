import { quote } from "@credalgraph/core/helpers";
import type { Review } from "@credalgraph/server";
import { useLayoutEffect, useRef } from "preact/hooks";

type Message = Exclude<Review["question"], string>[number];

/** All that the members were shown, and the caller's metadata, which they were not. */
export function Question({ review }: { review: Review }) {
  const { question, verify, compare, passAt, shown, metadata = {} } = review;
  const box = useRef<HTMLElement>(null);
  // The last turn of a conversation is what is to be answered. An image shifts it as it loads.
  const showLast = () => {
    box.current!.scrollTop = (box.current!.lastElementChild as HTMLElement).offsetTop;
  };
  useLayoutEffect(() => void (typeof question !== "string" && showLast()), []);
  return (
    <>
      {shown.instructions && (
        <details>
          <summary>Instructions</summary>
          <p class="written">{shown.instructions}</p>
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
        {passAt !== undefined && <p class="hint">A score of {passAt} or more is a pass.</p>}
      </section>
      {Object.keys(metadata).length > 0 && (
        <details>
          <summary>Metadata</summary>
          <code class="written">{JSON.stringify(metadata, null, 2)}</code>
        </details>
      )}
    </>
  );
}

/** The question on one line: of a conversation, the last that was written. */
export function gistOf({ question }: Review): string {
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

function turn(message: Message) {
  const { role, name, tool_calls = [] } = message;
  return (
    <div>
      <p class="hint">{name ? `${role}: ${name}` : role}</p>
      {partsOf(message).map((part) =>
        part.type === "text" ? (
          <p class="written">{part.text}</p>
        ) : part.type === "file" ? (
          <p class="hint">A file: {(part.file ?? part.metadata)?.filename ?? "unnamed"}</p>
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
