/** Why there is no verdict, in words for the user. */
export class Trouble extends Error {
  override name = "Trouble";
}
