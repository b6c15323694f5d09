import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "Two boxes from above. Their shadows on a slanting axis leave a gap.":
    "위에서 본 두 상자. 비스듬한 축 위의 그림자 사이에 틈이 있습니다.",
  "Angle of the axis (°)": "축의 각도 (°)",
  "The same boxes. On the line through their centres the shadows overlap, though the boxes are apart.":
    "같은 두 상자. 떨어져 있는데도 중심을 잇는 직선에서는 그림자가 겹칩니다.",
  "Two boxes that overlap, and so do their shadows at every angle.":
    "겹쳐 있어서 어느 각도에서나 그림자도 겹치는 두 상자.",
  "Two boxes that nearly touch, and an axis that does not show it yet.":
    "거의 닿은 두 상자와, 아직 틈을 보여 주지 못하는 축.",
  "Turn the axis until it shows a gap, with the boxes no more than 0.25 apart. Guess the angle first.":
    "두 상자 사이를 0.25 이하로 두고, 틈이 보일 때까지 축을 돌리세요. 먼저 각도를 짐작해 보세요.",
  "Few angles work, but the normal of some side is always among them.":
    "되는 각도는 드물지만, 그 가운데에는 언제나 어느 옆면의 법선이 있습니다.",
  "overlap {0}": "겹침 {0}",
  "gap {0}": "틈 {0}",
  "The shadows are {0} apart, so the boxes cannot meet.":
    "그림자가 {0}만큼 떨어져 있으므로 두 상자는 만날 수 없습니다.",
  "No gap": "틈 없음",
  "The shadows meet on this axis, which proves nothing.":
    "이 축에서는 그림자가 만납니다. 이것만으로는 아무것도 알 수 없습니다.",
  Gap: "틈",
  "The boxes meet, so no axis can show a gap. Part them a little.":
    "두 상자가 만나므로 어느 축에도 틈이 없습니다. 조금 떼어 놓으세요.",
  "The boxes are too far apart. Bring them closer.": "두 상자가 너무 멉니다. 더 가까이 가져오세요.",
  "The shadows overlap. Which side faces the other box?":
    "그림자가 겹칩니다. 어느 옆면이 상대 상자를 향하나요?",
};
