import type { PanelInput } from "@credalgraph/agents";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { z } from "zod";
import type { Columns } from "./columns.ts";
import { NOTATION_NAMES } from "./notation.ts";
import type { Question } from "./question.ts";

/** How to read a question file. `batch`, `runStudy` and `readQuestions` all take these. */
export type QuestionFileOptions = z.input<z.ZodObject<typeof QUESTION_FILE_OPTIONS>>;

export interface ReadQuestionsOptions
  extends QuestionFileOptions,
    Pick<PanelInput, "scale" | "passAt"> {
  /** For rows that list none. */
  candidates?: readonly string[] | undefined;
  /** A further candidate in every row, which an answer may name. */
  noneOfThese?: string | undefined;
  /** Makes every row a record, whose right answer is read as JSON. */
  schema?: JsonSchema | undefined;
  /** Throws an `InputError` if the question cannot be asked. */
  check?: ((question: Question) => void) | undefined;
  /** Takes each warning about the file. By default they are emitted as Node.js warnings. */
  onWarning?: ((message: string) => void) | undefined;
}

const headers = z.union([z.string(), z.array(z.string())], "give text");
const ColumnsSchema = z.record(z.string(), headers.optional());

export const QUESTION_FILE_OPTIONS = {
  columns: (ColumnsSchema as z.ZodType<Columns, Columns>).optional(),
  /** How answers name candidates. By default, in the one way that fits the whole file. */
  answersAs: z.enum(NOTATION_NAMES).optional(),
  /** The name of a workbook's sheet. The default is the first with a question column. */
  sheet: z.string().optional(),
  /** Of a text file with no byte-order mark, such as "windows-1252". The default is UTF-8. */
  encoding: z.string().optional(),
  /** Leaves out faulty rows, with a warning for each. By default they fail the whole file. */
  skipFaulty: z.boolean().optional(),
};
