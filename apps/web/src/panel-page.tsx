import { AnsweredView } from "./answered/answered-view.tsx";
import { AskView } from "./ask/ask-view.tsx";
import { Alarms } from "./overview/alarms.tsx";
import { usePanel } from "./panel-context.ts";
import { ReviewView } from "./review/review-view.tsx";
import { AnswersContext, useAnswersState } from "./review/use-answers.ts";
import type { View } from "./route.ts";

/** It has no `view` while something else is on screen. Its question or save in flight goes on. */
export function PanelPage({ view }: { view: View | undefined }) {
  const { status, notify } = usePanel();
  return (
    <AnswersContext.Provider value={useAnswersState()}>
      {view && status && <Alarms {...{ status, notify }} />}
      <AskView isShown={view === "ask"} />
      {view === "review" && <ReviewView />}
      {view === "answered" && <AnsweredView />}
    </AnswersContext.Provider>
  );
}
