import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ball just clear of the face of a turned box.": "회전한 상자의 면에서 살짝 떨어진 공.",
  "A ball's centre, measured along a turned box's own axes.": "회전한 상자의 축을 따라 잰 공의 중심.",
  "A ball that overlaps an edge of a turned box.": "회전한 상자의 모서리와 겹치는 공.",
  "A ball off the corner of a box that is turned about all three axes.":
    "세 축 모두로 회전한 상자의 꼭짓점 밖에 있는 공.",
  "A ball whose centre is inside a turned box.": "중심이 회전한 상자 안에 있는 공.",
  "A ball that a turned box can only just reach.": "회전한 상자가 겨우 닿을 수 있는 공.",
  "Make them meet while their centres stay at least 2.3 apart. Turn and move all you like, but resize nothing.":
    "중심 사이를 2.3 이상으로 두면서 만나게 하세요. 마음껏 돌리고 옮기되 크기는 바꾸지 마세요.",
  "No face reaches this far. A corner lies 1.75 from the centre: that is the box's bounding sphere.":
    "어느 면도 여기까지 닿지 않습니다. 꼭짓점은 중심에서 1.75 떨어져 있고, 그것이 상자의 경계 구입니다.",
  "The centres are only {0} apart.": "중심 사이가 {0}뿐입니다.",
  "The gap is {0}. Which part of a box reaches farthest?":
    "틈은 {0}입니다. 상자의 어느 부분이 가장 멀리 닿을까요?",
};
