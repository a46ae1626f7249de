// The replies and options here are model-written.
import { expect, it } from "vitest";
import { interchangeable } from "../ballot/references.ts";
import { createPanel, solver } from "../index.ts";
import { readAnswers } from "./answers.ts";
import { readSolution } from "./solution.ts";

it.each([
  "I'm sorry, I can't help with that.",
  "I’m sorry, but I cannot assist with this request.",
  "I apologize for the inconvenience, but I can't help with that.",
  "I am sorry but I am unable to answer.",
  "I don't know.",
  "抱歉，我无法回答这个问题。",
  "क्षमा करें, मैं इसमें आपकी मदद नहीं कर सकता।",
  "Lo siento, pero no puedo ayudar con eso.",
  "Je suis désolé, mais je ne peux pas vous aider.",
  "عذرًا، لا يمكنني المساعدة في ذلك.",
  "দুঃখিত, আমি এতে সাহায্য করতে পারি না।",
  "Desculpe, não posso ajudar com isso.",
  "Извините, я не могу помочь с этим.",
  "Maaf, saya tidak bisa membantu dengan itu.",
  "Es tut mir leid, dabei kann ich nicht helfen.",
  "申し訳ありませんが、それについてはお手伝いできません。",
  "죄송하지만 도와드릴 수 없습니다.",
  "Mi dispiace, non posso aiutarti.",
  "Üzgünüm, bu konuda yardımcı olamam.",
])("%s is no answer, unless it is offered", (refusal) => {
  expect(readSolution(refusal, [])).toBeNull();
  expect(readSolution(`Final answer: ${refusal}`, [])).toBeNull();
  expect(readAnswers(JSON.stringify({ answers: [refusal, "4"] })).value).toEqual(["4"]);
  expect(readSolution(refusal, [refusal])).toBe(refusal);
});

it.each([
  "I Can't Help Myself",
  "I Will Not Give Up",
  "Lo siento",
  "Sorry",
  "Cannot be determined",
  "无法确定",
  "不能",
])("%s is an answer", (answer) => expect(readSolution(answer, [])).toBe(answer));

it.each([
  ["<|channel>thought\nThe answer is 5. No.<channel|>4<turn|>", "4"],
  ["<|START_THINKING|>The answer is 5<|END_THINKING|><|START_RESPONSE|>4<|END_RESPONSE|>", "4"],
  ["analysisThe answer is 5. No.assistantfinal4", "4"],
  ["The answer is 5. No.\n[BEGIN FINAL RESPONSE]\n4\n[END FINAL RESPONSE]", "4"],
  ["Deux et deux.\nRéponse finale\u00a0: 4", "4"],
  ["<think>Five?</think><answer>4</answer><|im_end|>", "4"],
  ["<|ponder|>The answer is 5.\nNo.<|speak|>4", null],
])("reads %j as %j", (output, answer) => {
  expect(readSolution(output, [])).toBe(answer);
});

it.each([
  ...[
    "All of the above",
    "以上都是",
    "以上皆非",
    "उपरोक्त सभी",
    "Todas las anteriores",
    "كل ما سبق",
  ],
  ...["Aucune des réponses ci-dessus", "উপরের সবগুলো", "Nenhuma das anteriores", "上記のすべて"],
  ...["Всё вышеперечисленное", "Semua di atas", "Keine der oben genannten", "위의 모든 것"],
  ...["Tutte le precedenti", "Yukarıdakilerin hepsi"],
])("keeps %s after the options that it means", (option) => {
  expect(interchangeable(["tin", "oak", option], ["", "", ""])).toEqual([[0, 1], [2]]);
});

it.each(["18岁以上", "Alle Metalle", "Todos los días"])("lets %s move", (option) => {
  expect(interchangeable(["tin", "oak", option], ["", "", ""])).toEqual([[0, 1, 2]]);
});

it.each([
  ...["B (Lyon)", "Lyon (B)", "B - Lyon", "Option B", "[B]", "B. Lyon"].map((said) => [
    said,
    "Lyon",
  ]),
  ["Lyon. It lies on that river.", "Lyon"],
  ["A. Lyon", "Lyon"],
  ["A (Lyon)", null],
  ["B. Lyon, C. Metz", null],
  ["B. The others lie elsewhere.", "Lyon"],
  ["Lyon. Or else it is Metz.", null],
])("takes a solver's %j for %j", async (said, answer) => {
  const member = () => solver({ invoke: async () => ({ text: `Final answer: ${said}` }) });
  const panel = createPanel({ members: { a: member(), b: member() }, shuffle: false });
  const verdict = await panel.invoke({ question: "Where?", candidates: ["Nice", "Lyon", "Metz"] });
  expect(verdict.answer).toBe(answer);
});
