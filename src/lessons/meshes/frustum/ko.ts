import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box stands within a camera's frustum, on the inner side of all six planes.":
    "상자가 카메라의 절두체 안, 여섯 평면 모두의 안쪽에 있습니다.",
  "Far plane": "먼 평면",
  "A box lies wholly outside the frustum's right plane.":
    "상자가 절두체의 오른쪽 평면 밖에 완전히 나가 있습니다.",
  "A box with its centre outside the frustum reaches into it.":
    "중심은 절두체 밖에 있는 상자가 안으로 걸칩니다.",
  "A box straight ahead lies beyond the far plane.": "정면의 상자가 먼 평면 너머에 있습니다.",
  "A large box by a corner of the frustum passes all six planes, and is outside.":
    "절두체의 모퉁이 옆에 있는 큰 상자가 여섯 평면을 모두 통과하지만 밖에 있습니다.",
  "A small box, to be placed where the six planes let it through for nothing.":
    "여섯 평면이 헛되이 통과시키는 곳에 놓아야 하는 작은 상자.",
  "Small boxes slip through too. Without enlarging it, put this one outside the frustum, where it passes all six planes.":
    "작은 상자도 빠져나갑니다. 키우지 말고, 절두체 밖이면서 여섯 평면을 모두 통과하는 곳에 놓으세요.",
  "The room for this mistake shrinks with the box, but it is there at every size. It costs only a draw call.":
    "이 실수의 여지는 상자와 함께 줄지만 어느 크기에나 있습니다. 드는 것은 그리기 호출 하나뿐입니다.",
  nothing: "없음",
  "Camera's view": "카메라의 시야",
  Plane: "평면",
  "The box": "상자",
  passes: "통과",
  "All of the box is outside the {0} plane.": "상자 전체가 {0} 평면 밖에 있습니다.",
  "The box passes all six planes, yet is {0} clear of the frustum.":
    "상자는 여섯 평면을 모두 통과하지만 절두체에서 {0}만큼 떨어져 있습니다.",
  "Keep each half size within {0}.": "절반 크기는 모두 {0} 이하로 두세요.",
  "The {0} plane culls it. Try where two planes meet.":
    "{0} 평면이 걸러 냅니다. 두 평면이 만나는 곳을 노려 보세요.",
  "The camera sees the box.": "카메라에 상자가 보입니다.",
  "The camera sees nothing.": "카메라에 아무것도 보이지 않습니다.",
  Culled: "걸러 냄",
  Drawn: "그림",
  "The box passes all six planes, and meets the frustum.":
    "상자는 여섯 평면을 모두 통과하고 절두체와 만납니다.",
  "Drawn for nothing": "헛되이 그림",
  "The box meets the frustum, so it is rightly drawn.": "상자가 절두체와 만나므로 그리는 것이 맞습니다.",
  near: "가까운",
  far: "먼",
  bottom: "아래",
  top: "위",
};
