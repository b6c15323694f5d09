export { findCounterexample } from "./search/findCounterexample.ts";
export type { Counterexample, CounterexampleOptions } from "./search/findCounterexample.ts";
export { Exercise } from "./exercise/Exercise.tsx";
export type { ExerciseProps } from "./exercise/Exercise.tsx";
export { Playground } from "./playground/Playground.tsx";
