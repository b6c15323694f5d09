/** A coordinate as text formats spell it, perhaps with a decimal comma or Fortran's D for the exponent. Else NaN. */
export function numberIn(word = ""): number {
  if (word === "") return NaN;
  const plain = Number(word);
  return Number.isNaN(plain)
    ? Number(
        word
          .replace(/(?<=.),$/, "")
          .replace(",", ".")
          .replace(/d/i, "e"),
      )
    : plain;
}
