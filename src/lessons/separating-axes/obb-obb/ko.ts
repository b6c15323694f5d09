import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A beam passes a post, edge across edge. Their shadows overlap on all six face axes, and part only on the axis at right angles to both edges.":
    "들보가 모서리끼리 엇갈리며 기둥을 지나갑니다. 그림자는 여섯 면 축에서 모두 겹치고, 두 모서리에 수직인 축에서만 떨어집니다.",
  "A corner of B points at a face of A, and that face's normal shows the gap.":
    "B의 꼭짓점이 A의 면을 향하고, 그 면의 법선에 틈이 보입니다.",
  "Two upright boxes. Their upright edges are parallel, so that pair gives no axis.":
    "똑바로 선 두 상자. 세로 모서리가 평행해서 그 쌍에서는 축이 나오지 않습니다.",
  "The beam has cut into the post, and none of the fifteen axes shows a gap.":
    "들보가 기둥을 파고들어 열다섯 축 어디에도 틈이 없습니다.",
  "A beam passes a post with a flat face towards it.": "들보가 평평한 면을 기둥 쪽으로 하고 지나갑니다.",
  "Move and turn the boxes until they are apart, and none of the six face axes shows it.":
    "떨어져 있는데도 여섯 면 축 어디에도 틈이 보이지 않도록 두 상자를 옮기고 돌리세요.",
  "A test of the six face axes alone would report a collision here.":
    "여섯 면 축만 살피는 판정은 여기서 충돌이라고 답합니다.",
  "A face axis of {0} shows the gap. Bring an edge, not a face, near the other box.":
    "{0}의 면 축에 틈이 보입니다. 면 말고 모서리를 상대 상자에 가까이 대세요.",
};
