import { quote } from "@credalgraph/core/helpers";
import type { Input, Review } from "@credalgraph/server";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Scrolls } from "../scrolls.tsx";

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
      <Scrolls class="question stack" label="Question" box={box} onLoadCapture={showLast}>
        {typeof question === "string" ? <p class="written">{question}</p> : question.map(turn)}
        {verify !== undefined && subject("the answer to verify", verify)}
        {compare && [subject("response a", compare.a), subject("response b", compare.b)]}
        {ground && inReview && subject("the text to check", textOf(ground))}
        {scale && <p class="hint written">{describeScale(scale)}</p>}
        {passAt !== undefined && <p class="hint">A score of {passAt} or more is a pass.</p>}
      </Scrolls>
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
    <Scrolls class="sources stack" label="Sources">
      {sources.map((source, i) => (
        <div key={i}>
          <p class="hint">Source {i + 1}</p>
          <p class="written">{source}</p>
        </div>
      ))}
    </Scrolls>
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

function showPart(part: ReturnType<typeof partsOf>[number]) {
  if (part.type === "text") return <p class="written">{part.text}</p>;
  if (part.type !== "file") return <img src={part.image_url.url} alt="Sent with the question" />;
  const name = (part.file ?? part.metadata)?.filename ?? "unnamed";
  const data = part.file?.file_data ?? part.data ?? "";
  // It is only ever saved, and never opened as the type that its sender claims.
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

const subject = (name: string, content: string) => turn({ role: "assistant", name, content });

function turn(message: Message) {
  const { role, name, tool_calls = [] } = message;
  return (
    <div>
      <p class="hint">{name ? `${role}: ${name}` : role}</p>
      {partsOf(message).map(showPart)}
      {tool_calls.map(({ id, function: call }) => (
        <code key={id} class="written">
          {call.name}({call.arguments}){" "}
        </code>
      ))}
    </div>
  );
}
