import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A tilted plank beside a crate. Their shadows part on the world's x axis.":
    "궤짝 옆의 기운 널빤지. 월드 x축에서 그림자가 떨어집니다.",
  "The plank leans over the crate's edge. Only the plank's own face normal shows the gap.":
    "널빤지가 궤짝의 모서리 위로 기울어 있습니다. 널빤지의 면 법선에만 틈이 보입니다.",
  "A rod slants past the crate, edge across edge. No face axis shows the gap.":
    "막대가 모서리끼리 엇갈리며 궤짝을 지나갑니다. 어느 면 축에도 틈이 보이지 않습니다.",
  "The crate's edge has cut into the plank, and no axis shows a gap.":
    "궤짝의 모서리가 널빤지를 파고들어 어느 축에도 틈이 없습니다.",
  "A tilted plank, well clear of a crate.": "궤짝에서 멀찍이 떨어진 기운 널빤지.",
  "Place B so that its shadow overlaps A’s on x, y and z, while one of its own faces shows a gap.":
    "x, y, z에서는 그림자가 A와 겹치고, 자기 면 하나에는 틈이 보이도록 B를 놓으세요.",
  "The AABB around B hits A, and B does not. A bounding box can only say “maybe”.":
    "B를 감싼 AABB는 A와 부딪치지만 B는 아닙니다. 경계 상자는 “그럴지도 모른다”고만 답합니다.",
  "A world axis shows the gap. Try B’s flat side near an edge of A.":
    "월드 축에 틈이 보입니다. B의 평평한 면을 A의 모서리 가까이 대 보세요.",
  "Only an edge axis shows the gap. Turn a face of B towards A.":
    "모서리 축에만 틈이 보입니다. B의 면이 A를 향하게 돌리세요.",
};
