/**
 * The one loop by which anyone is asked. It starts whatever `next` names, and looks again as each
 * ends, until nothing is named or in flight. `next` leaves out what has been started.
 */
export async function followSchedule<Turn>(
  next: () => readonly Turn[],
  ask: (turn: Turn) => Promise<void>,
): Promise<void> {
  await Promise.all(
    next().map(async (turn) => {
      await ask(turn);
      await followSchedule(next, ask);
    }),
  );
}
