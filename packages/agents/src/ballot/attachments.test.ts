import { expect, it } from "vitest";
import { readAttachment } from "./attachments.ts";

it("tells an upload's type by its bytes, where the stated one says nothing", () => {
  const upload = { type: "file", mediaType: "application/octet-stream" };
  expect(readAttachment({ ...upload, data: btoa("%PDF-1.7") }).mimeType).toBe("application/pdf");
  expect(() => readAttachment({ ...upload, data: btoa("other") })).toThrow(/mimeType/);
});
