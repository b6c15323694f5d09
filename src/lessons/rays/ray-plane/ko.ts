import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A ray starts 3 above a plane and slants down to hit it at t = 5.":
    "반직선이 평면보다 3 위에서 시작해 비스듬히 내려가 t = 5에서 만납니다.",
  "A ray climbs away from a plane. Its line meets the plane behind its start.":
    "반직선이 평면에서 멀어지며 올라갑니다. 그 직선은 시작점 뒤에서 평면과 만납니다.",
  "A ray runs level above a level plane, and never reaches it.":
    "반직선이 수평면 위를 수평으로 달려 끝내 닿지 않습니다.",
  "A ray starts on a plane and runs along it.": "반직선이 평면 위에서 시작해 평면을 따라갑니다.",
  "A ray that hits a plane close by.": "가까이에서 평면과 만나는 반직선.",
  "Keep the ray’s start within 2 of the plane, and make it hit at t = 20 or more.":
    "시작점을 평면에서 2 이내로 두고, t = 20 이상에서 만나게 하세요.",
  "Near parallel, t is a division by almost 0: a few degrees more, and the hit is gone.":
    "평행에 가까우면 t는 거의 0으로 나눈 값입니다. 몇 도만 더 돌려도 만나지 않습니다.",
  "It hits at t = {0}.": "t = {0}에서 만납니다.",
  "The start is too far from the plane.": "시작점이 평면에서 너무 멉니다.",
  "The ray misses. Aim it back towards the plane.": "반직선이 빗나갑니다. 다시 평면 쪽으로 겨누세요.",
};
