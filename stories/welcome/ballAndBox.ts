export const BALL_AND_BOX = `<Figure
  description="A ball beside a tilted box"
  height={340}
>
  <OBB
    label="box"
    halfSize={[1.1, 0.6, 0.6]}
    rotation={[0, 0.6, 0.3]}
    draggable
  />
  <Sphere
    label="ball"
    center={[2.5, 0.2, 0]}
    radius={0.8}
    draggable
  />
</Figure>`;
