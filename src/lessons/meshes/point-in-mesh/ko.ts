import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray from a point inside a U-shaped mesh crosses it three times.":
    "U자 메시 안의 점에서 쏜 반직선이 메시를 세 번 지납니다.",
  "Take out the right-hand wall": "오른쪽 벽 빼기",
  "A ray from a point outside a U-shaped mesh crosses it four times.":
    "U자 메시 밖의 점에서 쏜 반직선이 메시를 네 번 지납니다.",
  "A ray from inside leaves through the edge between two triangles, and hits both.":
    "안에서 쏜 반직선이 두 삼각형 사이의 변으로 나가며 둘 다 맞힙니다.",
  "A ray from inside leaves through a corner, and hits every triangle there.":
    "안에서 쏜 반직선이 꼭짓점으로 나가며 그곳의 삼각형을 모두 맞힙니다.",
  "A ray from outside only touches an edge of the mesh.": "밖에서 쏜 반직선이 메시의 모서리에 닿기만 합니다.",
  "A ray from inside leaves through a hole, where nothing counts it.":
    "안에서 쏜 반직선이 구멍으로 나가서 세어지지 않습니다.",
  "A mesh with a hole, and a point to put where the count is wrong.":
    "구멍 난 메시와, 센 수가 틀리는 곳에 놓아야 하는 점.",
  "Fool the count the other way: make it call an outside point inside, with a ray that touches no edge.":
    "반대로 속여 보세요. 어느 변에도 닿지 않는 반직선으로, 밖의 점을 안이라고 답하게 하세요.",
  "One hole spoils the count for points anywhere, however far off. The winding number is hardly moved.":
    "구멍 하나가 아무리 먼 점의 셈도 망칩니다. 감김수는 거의 흔들리지 않습니다.",
  hole: "구멍",
  "{0}° towards you": "앞쪽으로 {0}°",
  "{0}° away from you": "뒤쪽으로 {0}°",
  "{0} at a face": "면에서 {0}개",
  "{0} at an edge": "변에서 {0}개",
  "{0} at a corner": "꼭짓점에서 {0}개",
  "Triangles hit:": "맞힌 삼각형:",
  none: "없음",
  "Winding number:": "감김수:",
  "none on the surface": "표면에서는 없음",
  "{0} is odd": "{0}은(는) 홀수",
  "{0} is even": "{0}은(는) 짝수",
  "{0}, which says {1}. But the point is {2}.": "{0}이므로 {1}이(가) 답입니다. 하지만 점은 {2}에 있습니다.",
  "The point is {0}.": "점은 {0}에 있습니다.",
  "The count is {0}, which rightly says outside.": "센 수는 {0}이고, 바깥이라고 맞게 답합니다.",
  "on the surface": "표면",
  "On the surface": "표면 위",
  "The point is neither inside nor outside.": "점은 안도 밖도 아닙니다.",
  Miscounted: "잘못 셈",
  Outside: "외부",
  "The ray touches an edge.": "반직선이 변에 닿습니다.",
  inside: "안",
};
