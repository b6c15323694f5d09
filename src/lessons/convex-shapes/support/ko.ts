import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A direction, and the corner of a box that is furthest along it.":
    "한 방향과, 그 방향으로 가장 먼 상자의 꼭짓점.",
  shape: "도형",
  "Towards you, °": "앞쪽으로, °",
  "A sphere's furthest point lies one radius from its centre, along the direction.":
    "구에서 가장 먼 점은 중심에서 그 방향으로 반지름만큼 간 곳입니다.",
  "A capsule's furthest point lies one radius beyond its further end.":
    "캡슐에서 가장 먼 점은 더 먼 끝에서 반지름만큼 더 간 곳입니다.",
  "A hull's furthest point is the corner with the largest dot product.":
    "껍질에서 가장 먼 점은 내적이 가장 큰 꼭짓점입니다.",
  "A direction at right angles to an edge of a box, so that the whole edge is furthest.":
    "상자의 모서리에 수직이라 모서리 전체가 가장 먼 방향.",
  "A tilted box, and a direction to turn.": "기운 상자와 돌릴 수 있는 방향.",
  "Turn the direction until a whole face of the box is furthest.":
    "상자의 면 하나가 통째로 가장 멀어질 때까지 방향을 돌리세요.",
  "A face ties along its own normal, and only there. Resting contact is just that case, so ties are no rarity.":
    "면은 자기 법선 방향에서만 동점이 됩니다. 놓여 있는 접촉이 바로 그 경우라 동점은 드물지 않습니다.",
  support: "지지점",
  "Along d = {0}, the furthest point is {1}.": "d = {0} 방향으로 가장 먼 점은 {1}입니다.",
  "Every pink point is as far along d. Any will do, such as {0}.":
    "분홍색 점은 모두 d 방향으로 똑같이 멉니다. {0}처럼 어느 것이든 됩니다.",
  "One point": "한 점",
  "Tied edge": "모서리 동점",
  "Tied face": "면 동점",
  "An edge ties, but not yet a face.": "모서리는 동점이지만 면은 아직 아닙니다.",
  "One corner is further than all the rest.": "꼭짓점 하나가 나머지보다 멉니다.",
};
