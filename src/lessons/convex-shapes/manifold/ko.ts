import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box on a floor that pushes at one point. It rocks from corner to corner.":
    "한 점에서 떠받치는 바닥 위의 상자. 꼭짓점에서 꼭짓점으로 흔들립니다.",
  floor: "바닥",
  Points: "점의 수",
  "The same box on a floor that pushes at four points. It stands.":
    "네 점에서 떠받치는 바닥 위의 같은 상자. 가만히 서 있습니다.",
  "A box hangs over the edge of a slab, and its bottom face is cut by the slab's sides.":
    "상자가 판의 가장자리에 걸쳐 있고, 밑면이 판의 변들로 잘립니다.",
  "What is left of the bottom face after four cuts, and the four points that are kept.":
    "네 번 자르고 남은 밑면과, 남기는 네 점.",
  "Two beams cross edge on edge, and touch at one point.": "두 들보가 모서리끼리 엇갈려 한 점에서 닿습니다.",
  "A box on a slab, to be moved and turned.": "옮기고 돌릴 수 있는, 판 위의 상자.",
  "Place the box so that the patch where it touches the slab has eight corners.":
    "판에 닿는 부분의 꼭짓점이 여덟 개가 되도록 상자를 놓으세요.",
  "Each cut can add a corner, so two boxes can give eight. Four that span the patch hold the box nearly as well, for half the work.":
    "한 번 자를 때마다 꼭짓점이 하나 늘 수 있어 여덟 개까지 나옵니다. 넓게 퍼진 네 점이면 절반의 일로 거의 똑같이 받칩니다.",
  "sideways lean, by frame": "프레임별 옆 기울기",
  "Points that the floor pushes at: {0}. The box leans by {1}°.":
    "바닥이 떠받치는 점: {0}개. 상자는 {1}° 기울어 있습니다.",
  "Corners on or under the reference face: {0}. The manifold keeps {1}.":
    "기준면 위나 아래의 꼭짓점: {0}개. 매니폴드는 {1}개를 남깁니다.",
  "What lies beyond the thick side of the reference face is cut off. Corners left: {0}.":
    "기준면의 굵은 변 너머를 잘라 냅니다. 남은 꼭짓점: {0}개.",
  "Cut {0} of 4": "자르기 {0}/4",
  "Corners of the patch so far: {0}.": "닿는 부분의 꼭짓점은 지금 {0}개입니다.",
  Rocking: "흔들림",
  Standing: "서 있음",
  "Shapes that are apart have no manifold.": "떨어져 있는 도형에는 매니폴드가 없습니다.",
  "Edge on edge": "모서리끼리",
  "The way out is the normal of no face, so there is nothing to clip.":
    "빠져나갈 방향이 어느 면의 법선도 아니므로 자를 것이 없습니다.",
  Manifold: "매니폴드",
  "Start from the pink face, which looks most nearly against the reference face.":
    "기준면을 가장 정면으로 마주 보는 분홍색 면에서 시작합니다.",
  "Incident face": "입사면",
  "No face of one rests on the other.": "상대 위에 놓인 면이 없습니다.",
};
