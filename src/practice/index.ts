export { findCounterexample } from "./search/findCounterexample.ts";
export type { Counterexample, CounterexampleOptions } from "./search/findCounterexample.ts";
