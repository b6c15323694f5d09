export { findCounterexample } from "./search/findCounterexample.ts";
export type { Counterexample, CounterexampleOptions } from "./search/findCounterexample.ts";
export type { Answers } from "./answers/answers.ts";
export type { Query } from "../explain/queries.ts";
export { Exercise } from "./exercise/Exercise.tsx";
export type { ExerciseProps } from "./exercise/Exercise.tsx";
export type { ExerciseTask } from "./exercise/readTask.ts";
export type { ExerciseResult } from "./exercise/Workbench.tsx";
export { Playground } from "./playground/Playground.tsx";
