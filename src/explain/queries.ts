/** What can be asked of two shapes. Each means what the geometry's query of that name does; `penetration` is a contact's overlap. */
export const QUERIES = ["intersects", "raycast", "closestPoint", "penetration", "sweep"] as const;

export type Query = (typeof QUERIES)[number];

export const isQuery = (value: unknown): value is Query => QUERIES.some((query) => query === value);

export const QUERY_RULE = `must be one of ${QUERIES.join(", ")}`;
