export const twoSpaces = {
  shapes: "the shapes",
  origin: "origin",
  result: "Result",
  cut: {
    title: "Cut the ray short",
    sentence:
      "Past the furthest corner of {B}, {A} can hit nothing. Cut it there, at *t*, and test the segment that is left.",
  },
  difference: {
    title: "Subtract the shapes",
    noRadius:
      "The grey shape, A − B, is every point of {A} minus every point of {B}. A point that they share gives 0, so they meet exactly when A − B holds the origin. GJK finds that out without building it.",
    withRadius:
      "Set the radius aside, and keep the core. The grey shape, A − B, is then every point of {A} minus every point of {B}. They meet exactly when it comes within *r* = {radius} of the origin.",
  },
  compare: {
    title: "The distance",
    noRadius:
      "A − B comes no nearer to the origin than *v*, so {A} and {B} [are apart], by {distance}. The same arrow joins their closest points.",
    apart: "A − B stays further from the origin than the radius, so {A} and {B} [are apart], by {rest}.",
    touching: "A − B is exactly the radius away from the origin, so {A} and {B} [just touch].",
    overlapping: "A − B comes nearer to the origin than the radius, so {A} and {B} [overlap], by {rest}.",
  },
};

export const gjk = {
  round: "GJK, round {round}",
  gain: "gain",
  start: {
    title: "A first corner",
    sentence:
      "Pick any direction *d@β*. Take the point *a@A* of {A} that is furthest along it, and the point *b@B* of {B} that is furthest against it. Their difference {w} is the point of A − B furthest along *d@β*.",
    atOrigin: "It is the origin, so they [meet].",
  },
  search: {
    title: "Look towards the origin",
    sentence:
      "From *v*, the nearest point so far, look towards the origin: that is *d@β*. The point of A − B furthest that way is {w}.",
    short: "Even that falls short, so a yes-or-no test could stop here. For the distance, go on.",
    doneTitle: "No gain: stop",
    done: "Look from *v* towards the origin again. The furthest point that way, {w}, gets no further than *v* itself. So nothing in A − B is nearer, and GJK stops.",
  },
  keep: {
    title: "Keep the nearest part",
    corner: "Add {w} to the simplex. Its point *v* nearest the origin is now the corner {kept}.",
    edge: "Add {w} to the simplex. Its point *v* nearest the origin now lies on the edge {kept}.",
    triangle: "Add {w} to the simplex. Its point *v* nearest the origin now lies on the triangle {kept}.",
    drop: "Drop {dropped}.",
    arrow: "The same arrow *v* leads from a point of {B} to a point of {A}.",
  },
  enclosed: {
    title: "The origin is caught",
    corner: "The new corner is the origin.",
    edge: "With the new corner, the simplex is an edge through the origin.",
    triangle: "With the new corner, the simplex is a triangle that holds the origin.",
    tetrahedron: "With the new corner, the simplex is a tetrahedron that holds the origin.",
    verdict: "All of it lies in A − B, so the origin does too: {A} and {B} [meet].",
  },
};

export const epa = {
  group: "EPA: the way out",
  widen: {
    title: "Widen the simplex",
    sentence: "EPA needs a tetrahedron to start from. Add support points on either side until there is one.",
  },
  thin: {
    title: "No thickness",
    noRadius: "A − B has no thickness, so the least move across it parts {A} and {B}.",
    withRadius: "A − B has no thickness, so the shortest way out is straight across it, by the radius.",
  },
  expand: {
    title: "Push out the nearest face ({round})",
    sentence:
      "The polytope’s nearest face is *h* = {height} from the origin. Along its normal *n@β*, A − B reaches further, to {w}. Remove the faces that this point is beyond, and join it to the rim of the hole.",
  },
  furthest: "Along the normal *n@β*, {w} is furthest.",
  wayOut: {
    title: "The shortest way out",
    noRadius:
      "The nearest face cannot be pushed out: it is on the surface of A − B. Moving {B} along the arrow, by {depth}, is the shortest way to part it from {A}.",
    withRadius:
      "The nearest face cannot be pushed out: it is on the surface of A − B. Add the radius. Moving {B} along the arrow, by {depth}, is the shortest way to part it from {A}.",
    touching: "The origin is on the surface of A − B itself, so {A} and {B} [just touch].",
    unfinished: "EPA has reached its limit of rounds. The shortest way out is between {depth} and {most}.",
  },
  skipped: { one: "One round is not shown.", other: "{count} rounds are not shown." },
};
