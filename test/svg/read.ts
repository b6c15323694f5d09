// Reads back what our own markup says.

const attributesOf = (tag) =>
  Object.fromEntries([...tag.matchAll(/([\w:-]+)="([^"]*)"/g)].map((match) => match.slice(1)));

function trailsOf(d) {
  return d
    .split("M")
    .slice(1)
    .map((trail) => {
      const numbers = trail.match(/-?(\d+\.?\d*|\.\d+)/g).map(Number);
      const points = [numbers.slice(0, 2)];
      for (let i = 2; i < numbers.length; i += 2)
        points.push([points.at(-1)[0] + numbers[i], points.at(-1)[1] + numbers[i + 1]]);
      return points;
    });
}

export const pathsIn = (svg) =>
  (svg.match(/<path [^>]*>/g) ?? []).map(attributesOf).map((path) => ({
    color: path.fill ?? path.stroke,
    isFilled: "fill" in path,
    opacity: Number(path["fill-opacity"] ?? path["stroke-opacity"] ?? 1),
    isDashed: "stroke-dasharray" in path,
    trails: trailsOf(path.d),
    points: trailsOf(path.d).flat(),
  }));

export const textsIn = (svg) =>
  [...svg.matchAll(/<text [^>]*>(.*?)<\/text>/g)].map(([, inner]) => inner.replaceAll(/<[^>]*>/g, ""));

export function boundsOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((p) => p[axis]));
  const [least, most] = [
    (list) => list.reduce((p, q) => Math.min(p, q), Infinity),
    (list) => list.reduce((p, q) => Math.max(p, q), -Infinity),
  ];
  return { left: least(xs), top: least(ys), right: most(xs), bottom: most(ys) };
}
