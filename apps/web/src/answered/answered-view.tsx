import type { Review, ReviewPage } from "@credalgraph/server";
import { useEffect, useRef, useState } from "preact/hooks";
import { failure } from "../notice.tsx";
import { usePanel } from "../panel-context.ts";
import { describeChange, Item, Origin } from "../review/item.tsx";
import { gistOf } from "../review/question.tsx";
import { useAnswers, useChanges } from "../review/use-answers.ts";
import { Time } from "../time.tsx";
import { useKept } from "../use-kept.ts";

const TYPING_MS = 200;

/** What has been answered, latest first, to search and to correct. */
export function AnsweredView() {
  const { panel, api, notify } = usePanel();
  const answers = useAnswers();
  const [search, setSearch] = useKept(`search/${panel.name}`, "");
  const [openId, setOpenId] = useKept(`open/${panel.name}`, "");
  const [list, setList] = useState<Pick<ReviewPage, "reviews" | "next">>();
  const loads = useRef(0);

  /** The first page, or the one after `before`. Only the latest request is shown. */
  async function load(before?: typeof list): Promise<void> {
    const turn = ++loads.current;
    try {
      const { reviews, next } = await api.answered(search, before?.next ?? undefined);
      if (turn === loads.current)
        setList({ reviews: [...(before?.reviews ?? []), ...reviews], next });
    } catch (error) {
      const retry = () => {
        notify(undefined);
        void load(before);
      };
      if (turn === loads.current) notify(failure("The answers could not be loaded.", error, retry));
    }
  }

  useEffect(() => {
    const timer = setTimeout(load, list ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [search]);

  // A corrected item keeps its place on screen.
  useChanges((id, now) => {
    if (!now || !list?.reviews.some((each) => each.id === id)) return load();
    const reviews = list.reviews.map((each) => (each.id === id ? now : each));
    return setList({ ...list, reviews });
  });

  const none = search ? "No answered item has those words." : "Nothing has been answered yet.";
  return (
    <div class="stack answered">
      <input
        type="search"
        aria-label="Search the answered items"
        placeholder="Search questions, answers and metadata"
        maxLength={200}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {!list?.reviews.length && (
        <p class="hint" role="status">
          {list ? none : "Loading…"}
        </p>
      )}
      {list?.reviews.map((review) => {
        const isOpen = review.id === openId;
        return (
          <article class="card item" key={review.id}>
            <button
              type="button"
              class="plain summary"
              aria-expanded={isOpen}
              onClick={() => setOpenId(isOpen ? "" : review.id)}
            >
              <bdi>{gistOf(review)}</bdi>
              <Outcome {...review} />
            </button>
            {isOpen && <Origin review={review} />}
            {isOpen && (
              <Item review={review} shortcuts={false}>
                <button
                  type="button"
                  disabled={review.answer === null || !!answers.busy}
                  onClick={() => answers.save(review, null)}
                >
                  Take back
                </button>
              </Item>
            )}
          </article>
        );
      })}
      {list?.next && (
        <button type="button" onClick={() => load(list)}>
          Show older
        </button>
      )}
    </div>
  );
}

function Outcome(review: Review) {
  const { answeredAt, history } = review;
  return (
    <span class="hint">
      <b>
        <bdi>{answeredAt ? describeChange(review, history.length - 1) : "Waiting again"}</bdi>
      </b>
      {answeredAt && [history.length > 1 ? " · corrected " : " · ", <Time at={answeredAt} />]}
    </span>
  );
}
