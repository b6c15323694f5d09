export const descent = {
  root: {
    title: "The box round it all",
    met: "One box holds every triangle of {B}. It is met by {A}, so look inside.",
    missed: "One box holds every triangle of {B}. It is clear of {A}, and so is all that it holds.",
  },
  level: {
    split: "Share out the triangles of each box that was met between two smaller boxes, and test those.",
    allMet: "Each one tested is met by {A}, so nothing is ruled out here.",
    someMet: "The faint ones are clear of {A}, which rules out every triangle in them.",
    noneMet: "They are all clear of {A}, so the descent ends here.",
  },
  leaves: {
    title: "Test the triangles",
    sentence:
      "A box with at most four triangles is a leaf. Only in the leaves that were met are triangles tested.",
  },
  verdict: {
    title: "Verdict",
    hit: "This triangle is met, so {A} and {B} [meet]. Any one settles that: it need not be the nearest.",
    miss: "None of those triangles is met, and the boxes ruled out the rest, so {A} and {B} [are apart]. A mesh is only a surface.",
    noLeaf: "The boxes ruled out every triangle, so {A} and {B} [are apart]. A mesh is only a surface.",
  },
};

export const pairDescent = {
  root: {
    title: "A box round each",
    met: "One box holds {A}, and one holds {B}. The two meet, so look inside.",
    missed:
      "One box holds {A}, and one holds {B}. The two are clear of each other, and so is all that they hold.",
  },
  level: {
    split: "Of two boxes that meet, split the fuller one, and test each half against the other box.",
    allMet: "Each pair tested meets, so nothing is ruled out here.",
    someMet: "The faint pairs are clear of each other, which rules out every pair of triangles in them.",
    noneMet: "No pair meets, so the descent ends here.",
  },
  leaves: {
    title: "Test the triangles",
    sentence:
      "A box with at most four triangles is a leaf. Where two leaves meet, test their triangles in pairs.",
  },
  verdict: {
    title: "Verdict",
    hit: "These two triangles share a point, so {A} and {B} [meet]. Any one pair settles that.",
    miss: "None of those pairs meets, and the boxes ruled out the rest, so {A} and {B} [are apart]. A mesh is only a surface.",
    noLeaf:
      "The boxes ruled out every pair of triangles, so {A} and {B} [are apart]. A mesh is only a surface.",
  },
};

export const descentCut = {
  title: "Verdict",
  hit: "The boxes rule out too little here, so the steps stop early. Carried to its end, the descent finds that {A} and {B} [meet].",
  miss: "The boxes rule out too little here, so the steps stop early. Carried to its end, the descent finds that {A} and {B} [are apart].",
};

export const descentLevels = { single: "Level {from}", several: "Levels {from} to {to}" };

export const descentCounts = {
  all: "triangles",
  allPairs: "pairs of triangles",
  met: "met",
  missed: "clear",
  saved: "triangle tests saved",
  boxTests: "box tests",
  triangleTests: "triangle tests",
  withoutTree: "most tests with no tree",
};
