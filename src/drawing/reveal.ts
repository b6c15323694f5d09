import { createContext } from "react";

/** False in a quiz, where nothing may show whether shapes intersect. */
export const RevealContext = createContext(true);
