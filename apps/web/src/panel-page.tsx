import type { PanelView } from "@credalgraph/server";
import { useMemo } from "preact/hooks";
import { AnsweredView } from "./answered/answered-view.tsx";
import { apiOf } from "./api.ts";
import { AskView } from "./ask/ask-view.tsx";
import type { Notify } from "./notice.tsx";
import { Alarms } from "./review/alarms.tsx";
import { ReviewView } from "./review/review-view.tsx";
import { useAnswers } from "./review/use-answers.ts";
import type { View } from "./route.ts";
import { ProfileContext } from "./verdict/stages.tsx";

interface Props {
  panel: PanelView;
  /** None while the key form is shown. */
  view: View | undefined;
  notify: Notify;
}

export function PanelPage({ panel, view, notify }: Props) {
  const api = useMemo(() => apiOf(panel.name), []);
  const answers = useAnswers(api, notify);
  return (
    <ProfileContext.Provider value={panel.settings.profile}>
      {view && <Alarms {...{ api, answers }} />}
      {/* Hidden and not removed, so that a question in flight still gets its verdict. */}
      <div hidden={view !== "ask"}>
        <AskView {...{ panel, api, notify }} />
      </div>
      {view === "review" && <ReviewView panelName={panel.name} {...{ api, answers, notify }} />}
      {view === "answered" && <AnsweredView panelName={panel.name} {...{ api, answers, notify }} />}
    </ProfileContext.Provider>
  );
}
