import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

// The test writes App.tsx: it is the README's first example.
import App from "./App.tsx";

createRoot(document.getElementById("root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
