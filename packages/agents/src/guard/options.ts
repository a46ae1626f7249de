import type { Costs, GateOptions, Profile } from "@credalgraph/core";
import { z } from "zod";
import type { Panel } from "../create-panel.ts";
import { PanelOptionsSchema } from "../panel/options.ts";

export interface GuardOptions {
  /** Your policy for this tool, in place of the panel's instructions. */
  instructions?: string | undefined;
  /** Fitted to this tool's calls under its `instructions`. It replaces the panel's profile, gate and costs. */
  profile?: Profile | undefined;
  /** Over the panel's gate, whose `minLower` is first raised to 0.9, unless calibration chose it. */
  gate?: GateOptions | undefined;
  /** Over `allow` and `deny`, in place of `minLower`. The default is the panel's, unless `gate` sets that. */
  costs?: Costs | undefined;
  /** The agent does not always have this tool, so its absence is no sign of a mistyped name. */
  optional?: boolean | undefined;
}

export interface PanelMiddlewareOptions {
  panel: Panel;
  /** The tools to guard, by name. Any other runs freely. */
  tools: Readonly<Record<string, GuardOptions | true>>;
  /** What to do when the panel is unsure. The default, `interrupt`, asks a person. */
  onDoubt?: "interrupt" | "deny" | undefined;
  /** Tells two of these apart in one agent. */
  name?: string | undefined;
}

const GuardSchema = z.preprocess(
  (value) => (value === true ? {} : value),
  PanelOptionsSchema.pick({ profile: true, gate: true, costs: true }).extend({
    instructions: z.string().optional(),
    optional: z.boolean().optional(),
  }),
);

export const OptionsSchema = z.strictObject({
  panel: z.custom<Panel>(
    (value) => typeof (value as Partial<Panel> | null)?.withOptions === "function",
    "give what createPanel returns",
  ),
  tools: z
    .record(z.string(), GuardSchema, "give an object such as { refund: { instructions } }")
    .refine((tools) => Object.keys(tools).length > 0, "name a tool to guard"),
  onDoubt: z.enum(["interrupt", "deny"]).default("interrupt"),
  name: z
    .string()
    .regex(/^[^:|]+$/, "give a name without : or |")
    .default("PanelMiddleware"),
});
