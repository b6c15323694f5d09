/** Is told of each piece of work, in about the time of one test of two boxes. It throws once too much is done. */
export type Spend = (steps: number) => void;

export const FREELY: Spend = () => {};

/** The contact of two convex shapes takes about as long as this many steps. */
export const A_CONTACT = 100;

class Spent extends Error {}

/** The result of `work`, or `null` if it would take more than so many steps. */
export function withinBudget<T>(steps: number, work: (spend: Spend) => T): T | null {
  try {
    return work((more) => {
      if ((steps -= more) < 0) throw new Spent();
    });
  } catch (error) {
    if (error instanceof Spent) return null;
    throw error;
  }
}
