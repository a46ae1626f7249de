import { InputError, isBlank, quote } from "@credalgraph/core/helpers";
import { type Cell, cellAt, type Field, type FileRecord } from "./columns.ts";
import type { QuestionFile } from "./question-file.ts";

/** Reads a record's cells by their fields, and collects what is wrong in them. */
export class Row {
  readonly file: QuestionFile;
  readonly record: FileRecord;
  readonly faults: string[] = [];
  readonly faultyFields = new Set<Field>();
  /** What was read in a way that the user should know of. */
  readonly remarks: string[] = [];

  constructor(record: FileRecord, file: QuestionFile) {
    this.file = file;
    this.record = record;
    if (record.fault) this.faults.push(`${record.place}: ${record.fault}`);
  }

  cells(field: Field): (Cell | undefined)[] {
    return this.file.columns[field]?.map((header) => cellAt(header, this.record)) ?? [];
  }

  /** Undefined if `work` throws an `InputError`, which is kept as a fault in the field's column. */
  read<T>(field: Field, work: (cells: (Cell | undefined)[]) => T, column?: string): T | undefined {
    const cells = this.cells(field);
    try {
      return work(cells);
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      const names = column ? [column] : cells.flatMap((cell) => cell?.column ?? []);
      const shown = names.map(quote).join(", ") || quote(this.file.columns[field]?.[0] ?? field);
      this.faults.push(`${this.record.place}, column ${shown}: ${error.message}`);
      this.faultyFields.add(field);
      return undefined;
    }
  }

  /** The same for a field of one cell, which is undefined if that is empty. */
  readFilled<T>(field: Field, work: (value: unknown) => T): T | undefined {
    return this.read(field, ([cell]) => (isBlank(cell?.value) ? undefined : work(cell!.value)));
  }
}
