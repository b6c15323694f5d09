export { Lesson, type LessonProps } from "./Lesson.tsx";
export { LessonPage, type LessonPageProps } from "./page/LessonPage.tsx";
