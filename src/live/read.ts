import { checkFigure } from "./check.ts";
import { parseFigure } from "./parse.ts";
import { Mistake, type Tag } from "./tag.ts";

/** The figure that the code describes, or its first mistake. `andThen` may throw mistakes of its own. */
export function readFigure<T>(code: string, andThen: (figure: Tag) => T): T | Mistake {
  try {
    const figure = parseFigure(code);
    checkFigure(figure);
    return andThen(figure);
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
