export { Lesson, type LessonProps } from "./Lesson.tsx";
