import type { Costs, GateOptions, Profile } from "@credalgraph/core";
import { z } from "zod";
import type { Panel } from "../create-panel.ts";

export interface GuardOptions extends z.input<z.ZodObject<typeof GUARD_OPTIONS>> {}
export type PanelMiddlewareOptions = z.input<z.ZodObject<typeof MIDDLEWARE_OPTIONS>>;

const GUARD_OPTIONS = {
  /** Your policy for this tool, in place of the panel's instructions. */
  instructions: z.string().optional(),
  /** Fitted to this tool's calls under its `instructions`. It replaces the panel's profile, gate and costs. */
  profile: z.custom<Profile>().optional(),
  /** Over the panel's gate, whose `minLower` is first raised to 0.9, unless calibration chose it. */
  gate: z.custom<GateOptions>().optional(),
  /** Over `allow` and `deny`, in place of `minLower`. The default is the panel's, unless `gate` sets that. */
  costs: z.custom<Costs>().optional(),
  /** The agent does not always have this tool, so its absence is no sign of a mistyped name. */
  optional: z.boolean().optional(),
};

const asOptions = (given: GuardOptions | true) => (given === true ? {} : given);
const guard = z.preprocess(asOptions, z.strictObject(GUARD_OPTIONS));

const MIDDLEWARE_OPTIONS = {
  panel: z.custom<Panel>(
    (value) => typeof (value as Partial<Panel> | null)?.withOptions === "function",
    "give what createPanel returns",
  ),
  /** The tools to guard, by name. Any other runs freely. */
  tools: z
    .record(z.string(), guard, "give an object such as { refund: { instructions } }")
    .refine((tools) => Object.keys(tools).length > 0, "name a tool to guard"),
  /** What to do when the panel is unsure. The default, `interrupt`, asks a person. */
  onDoubt: z.enum(["interrupt", "deny"]).default("interrupt"),
  /** Tells two of these apart in one agent. */
  name: z
    .string()
    .regex(/^[^:|]+$/, "give a name without : or |")
    .default("PanelMiddleware"),
};

export const OptionsSchema = z.strictObject(MIDDLEWARE_OPTIONS);
