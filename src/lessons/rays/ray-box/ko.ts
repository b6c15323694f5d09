import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray is inside all three slabs of a box from t = 3.5 to t = 5.83.":
    "반직선이 t = 3.5부터 t = 5.83까지 상자의 세 슬랩 안에 모두 있습니다.",
  "A ray passes over a box. It crosses every slab, but never all at once.":
    "반직선이 상자 위를 지나갑니다. 모든 슬랩을 지나지만 한꺼번에는 아닙니다.",
  "A level ray runs between the top and bottom of a box, and hits it.":
    "수평인 반직선이 상자의 윗면과 밑면 사이를 달려 명중합니다.",
  "A level ray runs above a box, and never enters its y slab.":
    "수평인 반직선이 상자 위를 달려 y 슬랩에 들어가지 않습니다.",
  "A ray hits a turned box. Measured along the box's axes, the test is the same.":
    "반직선이 회전한 상자와 만납니다. 상자의 축을 따라 재면 판정은 같습니다.",
  "A ray that hits the side of a box.": "상자의 옆면과 만나는 반직선.",
  "Start outside all three slabs, and hit the box so that the y slab is the last one entered.":
    "세 슬랩 밖에서 시작해, y 슬랩에 마지막으로 들어가도록 상자를 맞히세요.",
  "The slab entered last names the face that is hit, and so gives the normal for free.":
    "마지막으로 들어간 슬랩이 맞은 면을 알려 주므로 법선을 거저 얻습니다.",
  "The ray starts inside the {0} slab.": "반직선이 {0} 슬랩 안에서 시작합니다.",
  "The {0} slab is entered last. Which face does the ray hit?":
    "{0} 슬랩에 마지막으로 들어갑니다. 반직선은 어느 면을 맞히나요?",
  "The ray misses.": "반직선이 빗나갑니다.",
  "Two slabs are entered at once, at an edge. Aim within a face.":
    "모서리에서 두 슬랩에 동시에 들어갑니다. 면 안쪽을 겨누세요.",
};
