import type { PanelStatus, PanelView } from "@credalgraph/server";
import { useMemo } from "preact/hooks";
import { AnsweredView } from "./answered/answered-view.tsx";
import { apiOf } from "./api.ts";
import { AskView } from "./ask/ask-view.tsx";
import { useAsk } from "./ask/use-ask.ts";
import type { Notify } from "./notice.tsx";
import { Alarms } from "./overview/alarms.tsx";
import { ReviewView } from "./review/review-view.tsx";
import { useAnswers } from "./review/use-answers.ts";
import type { View } from "./route.ts";

interface Props {
  panel: PanelView;
  status: PanelStatus | undefined;
  /** None while something else is on screen. Its question or save in flight goes on. */
  view: View | undefined;
  notify: Notify;
  refresh(): void;
}

export function PanelPage({ panel, status, view, notify: tell, refresh }: Props) {
  const api = useMemo(() => apiOf(panel.name), []);
  // Whatever is worth a notice may have changed the queue, or rung or ended an alarm.
  const notify: Notify = (notice) => {
    tell(notice);
    if (notice) refresh();
  };
  const answers = useAnswers(api, notify);
  const question = useAsk(panel, api, tell, refresh);
  const shared = { panel, api, answers, notify };
  return (
    <>
      {view && status && <Alarms {...{ status, refresh }} notify={tell} />}
      {view === "ask" && <AskView panel={panel} {...question} />}
      {view === "review" && <ReviewView {...shared} status={status} />}
      {view === "answered" && <AnsweredView {...shared} />}
    </>
  );
}
