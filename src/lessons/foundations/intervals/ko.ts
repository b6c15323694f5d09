import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "An axis-aligned box casts a shadow from 1 to 4 on a slanting axis.":
    "축 정렬 상자가 비스듬한 축 위에 1부터 4까지 그림자를 드리웁니다.",
  axis: "축",
  "The same box, turned, casts a shadow with the same middle and another length.":
    "같은 상자를 돌리면 그림자의 가운데는 같고 길이는 달라집니다.",
  "All eight corners of a box drop onto an axis. The outer two end its shadow.":
    "상자의 여덟 꼭짓점을 축에 내립니다. 바깥쪽 둘이 그림자의 끝입니다.",
  "A walk from a box's centre to its farthest corner, whose three legs add up to the projected radius.":
    "상자의 중심에서 가장 먼 꼭짓점까지 가는 길. 세 구간을 더하면 사영 반지름입니다.",
  "A fixed box, and an axis to turn.": "고정된 상자와 돌릴 수 있는 축.",
  "This box is 3 long. Turn the axis until its shadow is at least 3.45 long.":
    "이 상자의 길이는 3입니다. 그림자가 3.45 이상이 될 때까지 축을 돌리세요.",
  "The longest shadow, 3.5, falls along a diagonal. So r is never more than the length of h.":
    "가장 긴 그림자 3.5는 대각선 방향에 생깁니다. 그래서 r은 h의 길이를 넘지 않습니다.",
  corner: "꼭짓점",
  interval: "구간",
  "Drag the tip of the axis away from the origin.": "축의 끝을 원점에서 끌어내세요.",
  "It runs from {0} to {1}, a length of {2}.": "{0}부터 {1}까지이고, 길이는 {2}입니다.",
  "It is {0} long. {1}": "길이는 {0}입니다. {1}",
  "A zero vector has no direction.": "영벡터에는 방향이 없습니다.",
  Shadow: "그림자",
  "The axis needs a direction.": "축에는 방향이 있어야 합니다.",
  "Close: use all three sides.": "거의 맞았습니다. 세 변을 모두 쓰세요.",
  "Which corners are farthest apart?": "어느 두 꼭짓점이 가장 멀리 떨어져 있을까요?",
};
