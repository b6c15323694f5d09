import "./site.css";

export const metadata = { title: "Collisions" };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
