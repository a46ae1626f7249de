import type { RecordSchema } from "../ballot/record-schema.ts";
import { choicesFor } from "../panel/check-input.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import { panelNodes } from "./nodes.ts";
import { type PanelGraph, panelGraph } from "./panel-graph.ts";

/** The panel's graph for records of one schema, which stays out of the state: it may hold code. */
export function recordGraph(panel: ResolvedPanel, schema: RecordSchema): PanelGraph {
  // A faulty schema is refused as the graph is built, and not at its first run.
  choicesFor(panel, { question: "", schema });
  return panelGraph(panel, panelNodes(panel, schema));
}
