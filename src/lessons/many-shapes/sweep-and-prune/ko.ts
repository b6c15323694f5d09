import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "Ten balls, and the sorted ends of their intervals on x. A line sweeps over the ends.":
    "공 열 개와, x축 구간의 정렬된 끝점들. 선 하나가 끝점들을 훑습니다.",
  "Turn, in °": "회전 (°)",
  Roaming: "돌아다님",
  "Ends passed": "지나간 끝점",
  "The balls move, and from one frame to the next few ends change places.":
    "공들이 움직이지만, 프레임 사이에 자리를 바꾸는 끝점은 적습니다.",
  "The balls stand in a line across the axis, so all their intervals overlap.":
    "공들이 축에 수직으로 한 줄로 서 있어 모든 구간이 겹칩니다.",
  "Ten balls, to be arranged so that their order keeps changing.":
    "순서가 계속 바뀌도록 배치해야 하는 공 열 개.",
  "Make the sort work for its living: 1.5 swaps a frame or more, on average.":
    "정렬을 바쁘게 만드세요. 프레임당 교환이 평균 1.5번 이상이어야 합니다.",
  "Where shapes bunch on the axis, every small move passes an end. Both the sort and the sweep want the axis along which they are most spread.":
    "도형이 축 위에 몰리면 조금만 움직여도 끝점을 지나칩니다. 정렬에도 훑기에도 도형이 가장 넓게 퍼진 축이 좋습니다.",
  "open: {0}": "열림: {0}",
  "End {0} of {1}": "끝점 {0}/{1}",
  "Swaps: {0}": "교환: {0}",
  "Swaps in an average frame: {0}.": "프레임당 평균 교환: {0}번.",
};
