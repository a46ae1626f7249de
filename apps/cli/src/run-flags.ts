import { Option } from "commander";

export interface PanelFlag {
  panel?: string[] | undefined;
}

export interface SelectionFlags extends PanelFlag {
  groupBy?: string | undefined;
}

export function panelOption(): Option {
  const help = "read only the rows of this panel or guarded tool; repeat it to take several as one";
  return new Option("--panel <name>", help).argParser((name, others: string[] = []) => [
    ...others,
    name,
  ]);
}

export function groupByOption(): Option {
  const help = "where rows name their group, such as metadata.thread_id, or id for none (group)";
  return new Option("--group-by <path>", help);
}
