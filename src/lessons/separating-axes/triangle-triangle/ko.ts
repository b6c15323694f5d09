import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "The tip of one triangle pierces another. They share a segment.":
    "한 삼각형의 끝이 다른 삼각형을 뚫습니다. 둘은 선분을 공유합니다.",
  "One triangle is wholly above the plane of the other.":
    "한 삼각형이 다른 삼각형의 평면보다 완전히 위에 있습니다.",
  "Two triangles apart in one plane. None of the usual eleven axes shows the gap.":
    "한 평면 안에서 떨어져 있는 두 삼각형. 보통의 열한 축 어디에도 틈이 보이지 않습니다.",
  "Two triangles in one plane form a star. They overlap, with no corner of one in the other.":
    "한 평면 안의 두 삼각형이 별을 이룹니다. 어느 꼭짓점도 상대 안에 없지만 겹칩니다.",
  "One triangle pierces another, and is to be moved clear of it.":
    "다른 삼각형을 뚫고 있어서 빼내야 하는 삼각형.",
  "Part the triangles so that each still meets the plane of the other.":
    "각자 상대의 평면과는 만나도록 하면서 두 삼각형을 떼어 놓으세요.",
  "Neither normal shows this gap. It takes an axis that comes from the edges.":
    "어느 법선에도 이 틈은 보이지 않습니다. 변에서 나온 축이 필요합니다.",
  "A triangle has collapsed, and has no plane.": "삼각형이 찌부러져 평면이 없습니다.",
  "They still meet.": "아직 만납니다.",
  "T is wholly on one side of the plane of S.": "T가 완전히 S의 평면 한쪽에 있습니다.",
  "S is wholly on one side of the plane of T.": "S가 완전히 T의 평면 한쪽에 있습니다.",
};
