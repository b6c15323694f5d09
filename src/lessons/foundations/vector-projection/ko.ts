import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A vector v casts a shadow 4 long on the line of a, the way that a points.":
    "벡터 v가 a의 직선 위에, a가 가리키는 쪽으로 길이 4인 그림자를 드리웁니다.",
  "A vector v leans away from a, so its shadow falls behind the origin.":
    "벡터 v가 a의 반대쪽으로 기울어 그림자가 원점 뒤에 떨어집니다.",
  "A vector v at right angles to a, whose shadow is a single point.": "a와 직각이라 그림자가 한 점인 벡터 v.",
  "A vector v, to be given a short shadow that points backwards.":
    "뒤를 향하는 짧은 그림자를 만들어야 하는 벡터 v.",
  "Make v at least 4 long, yet give it a shadow of t = −1, to within 0.1.":
    "v의 길이는 4 이상으로 두고, 그림자는 오차 0.1 안에서 t = −1이 되게 하세요.",
  "Slide v along the dashed line and t stays put. In 3D, all the tips with one t make a plane.":
    "v를 점선을 따라 밀어도 t는 그대로입니다. 3차원에서는 t가 같은 끝점들이 평면을 이룹니다.",
  "There is no dividing by a length of 0. Drag a away from the origin.":
    "길이 0으로는 나눌 수 없습니다. a를 원점에서 끌어내세요.",
  projection: "사영",
  "The shadow runs {0} along the axis.": "그림자는 축을 따라 {0}만큼 뻗습니다.",
  "The shadow runs {0} back from the origin.": "그림자는 원점에서 뒤로 {0}만큼 뻗습니다.",
  "The sign is right, but t is {0}.": "부호는 맞지만 t가 {0}입니다.",
  "The shadow is right, but v is only {0} long.": "그림자는 맞지만 v의 길이가 {0}뿐입니다.",
  "A zero vector has no direction to project on.": "영벡터에는 사영할 방향이 없습니다.",
  Zero: "영벡터",
  "A zero vector casts no shadow.": "영벡터에는 그림자가 없습니다.",
  Along: "같은 쪽",
  Against: "반대쪽",
  Perpendicular: "수직",
  "The shadow of v has no length.": "v의 그림자는 길이가 없습니다.",
  "For a negative t, the angle between v and a must be more than 90°.":
    "t가 음수이려면 v와 a 사이의 각이 90°보다 커야 합니다.",
};
