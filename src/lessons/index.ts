"use client";
export { Lesson, type LessonProps } from "./Lesson.tsx";
