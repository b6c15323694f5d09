import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A box whose centre is farther from a plane than its projected radius.":
    "중심이 평면에서 사영 반지름보다 멀리 있는 상자.",
  "The walk from a box's centre to the corner that is nearest to a plane.":
    "상자의 중심에서 평면에 가장 가까운 꼭짓점까지 가는 길.",
  "A plane that cuts an edge off a box.": "상자의 모서리를 잘라 내는 평면.",
  "A box that touches a plane with one corner.": "꼭짓점 하나로 평면에 닿는 상자.",
  "A box above a level plane, where the projected radius is just its half height.":
    "수평면 위의 상자. 사영 반지름은 높이의 절반입니다.",
  "A box above a level plane, which is to be tilted.": "기울여야 하는 수평면과 그 위의 상자.",
  "No half size of this box is more than 1. Make the plane meet it while staying 1.1 or more from its centre.":
    "이 상자의 절반 크기는 모두 1 이하입니다. 평면을 중심에서 1.1 이상 떨어뜨린 채 상자와 만나게 하세요.",
  "On a slant, the half sizes add up. The projected radius can reach 1.35, half the diagonal.":
    "비스듬하면 절반 크기들이 더해집니다. 사영 반지름은 대각선의 절반인 1.35까지 커집니다.",
  "The plane is only {0} from the centre.": "평면이 중심에서 {0}밖에 떨어져 있지 않습니다.",
  "They are apart. Drag the tip of the normal, and watch r.":
    "떨어져 있습니다. 법선의 끝을 끌면서 r을 보세요.",
};
