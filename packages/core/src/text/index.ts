// When two pieces of text are the same answer. Not promised to users.

export { narrow, strip } from "./characters.ts";
export { bareAnswer, finalAnswer, type MarkedAnswer, markedAnswers } from "./final-answer.ts";
export * from "./labels.ts";
export { accept, excerpt, type Reading, refuse } from "./reading.ts";
export { sameAnswer } from "./same-answer.ts";
export { says, TOTAL } from "./words.ts";
