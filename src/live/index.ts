export { LiveFigure, type LiveFigureProps } from "./LiveFigure.tsx";
