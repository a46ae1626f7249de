// Text to SQL. Two queries are the same answer if they return the same rows.
import { PGlite } from "@electric-sql/pglite";
import { createPanel, solver } from "credalgraph";
import { solvingModels } from "./members.ts";

const schema = "CREATE TABLE orders (id integer, customer text, total integer);";
const database = new PGlite();
await database.exec(`${schema}
  INSERT INTO orders VALUES (1, 'north', 30), (2, 'south', 120), (3, 'north', 75);`);

/** A model wrote the query, so it runs on a copy in memory, and may only read. */
function rowsOf(query: string): Promise<string> {
  return database.transaction(async (transaction) => {
    await transaction.exec("SET TRANSACTION READ ONLY");
    const { rows } = await transaction.query(query, [], { rowMode: "array" });
    return JSON.stringify(rows.map((row) => JSON.stringify(row)).sort());
  });
}

const [first, second] = await solvingModels();

function writer(model: typeof first) {
  const write = (question: string) =>
    model.invoke([
      ["system", `Reply with one PostgreSQL query and nothing else.\n${schema}`],
      ["human", "What is the smallest total?"],
      ["ai", "SELECT MIN(total) FROM orders;"],
      ["human", "How many orders are there?"],
      ["ai", "SELECT COUNT(*) FROM orders;"],
      ["human", question],
    ]);
  return solver(({ question }) => write(String(question)), {
    samples: 3,
    // A query that does not run is no answer, however often it is written.
    answer: async (text) => {
      const query = /SELECT[^;`]+/i.exec(text)?.[0];
      return (
        query &&
        rowsOf(query).then(
          () => query,
          () => null,
        )
      );
    },
  });
}

const panel = createPanel({
  members: { first: writer(first), second: writer(second) },
  sameAnswer: async (a, b) => (await rowsOf(a)) === (await rowsOf(b)),
  timeoutMs: 240_000,
});

for (const question of ["What is the largest total?", "Who is our best customer?"]) {
  const verdict = await panel.invoke({ question });
  console.log(`${question}\n  ${verdict.status}: ${verdict.answer ?? verdict.reason}`);
  if (verdict.answer) console.log(`  rows: ${await rowsOf(verdict.answer)}`);
  if (!verdict.answer) console.log("  in doubt:", verdict.contenders);
  for (const { candidate, wordings } of verdict.merged ?? []) {
    console.log(`  one answer: ${[candidate, ...wordings].join("  |  ")}`);
  }
}
await database.close();
