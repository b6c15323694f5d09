import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A player's eye and screen face a gem, a crate and a tent. The ray of a click passes through the gem and then the crate.":
    "플레이어의 눈과 화면이 보석, 궤짝, 천막을 향합니다. 클릭의 반직선이 보석을, 이어서 궤짝을 지납니다.",
  "Pixel across": "가로 픽셀",
  "Pixel down": "세로 픽셀",
  "Walk round, °": "돌아가기, °",
  "A player's eye and screen face a gem, a crate and a tent. The middle pixel's ray meets the edge between two of the crate's triangles.":
    "플레이어의 눈과 화면이 보석, 궤짝, 천막을 향합니다. 가운데 픽셀의 반직선이 궤짝의 두 삼각형 사이의 변과 만납니다.",
  "A player's eye and screen face a gem, a crate and a tent. The ray of a click passes over them all.":
    "플레이어의 눈과 화면이 보석, 궤짝, 천막을 향합니다. 클릭의 반직선이 그 모두의 위를 지나갑니다.",
  "A player's eye and screen face a gem, a crate and a tent. With a wider view, the pixel that picked the gem picks nothing.":
    "플레이어의 눈과 화면이 보석, 궤짝, 천막을 향합니다. 시야가 넓어지면 보석을 고르던 픽셀이 아무것도 고르지 못합니다.",
  "A player's eye and screen face a gem, a crate and a tent. One ray is to pass through all three.":
    "플레이어의 눈과 화면이 보석, 궤짝, 천막을 향합니다. 반직선 하나가 셋을 모두 지나야 합니다.",
  "Walk round until the things line up, then send one click through all three.":
    "물체가 한 줄로 설 때까지 돌아간 뒤, 클릭 한 번으로 셋을 모두 꿰뚫으세요.",
  "The loop finds the tent first, yet the player sees only the gem there. The least t must decide.":
    "반복문은 천막을 먼저 찾지만 플레이어에게는 보석만 보입니다. 가장 작은 t로 정해야 합니다.",
  screen: "화면",
  "What the player sees: a gem, a crate and a tent, with a crosshair at pixel {0}, {1}.":
    "플레이어에게 보이는 것: 보석, 궤짝, 천막, 그리고 픽셀 {0}, {1}의 십자선.",
  "What the player sees.": "플레이어에게 보이는 화면.",
  "Click in it.": "안을 클릭하세요.",
  "Direction u = {0}": "방향 u = {0}",
  missed: "빗나감",
  nearest: "가장 가까움",
  "The ray misses all {0} triangles.": "반직선이 삼각형 {0}개를 모두 빗나갑니다.",
  "The ray meets {0} of the {1} triangles, the nearest at t = {2}.":
    "반직선이 삼각형 {1}개 가운데 {0}개와 만나고, 가장 가까운 것은 t = {2}입니다.",
  "Picked the {0}": "{0} 고름",
  "The ray still misses: {0}.": "아직 빗나가는 것: {0}.",
  "Nothing picked": "고른 것 없음",
  tent: "천막",
  crate: "궤짝",
  gem: "보석",
};
