import { ko as common } from "../../kit/ko.ts";
import { ko as ownModel } from "../own-model/ko.ts";

export const ko = {
  ...common,
  ...ownModel,
  "A knot's triangles are shared out between two boxes.": "매듭의 삼각형을 두 상자에 나눠 담습니다.",
  Level: "층",
  "After three rounds of splitting, eight boxes follow the knot.":
    "세 번 나누면 상자 여덟 개가 매듭을 따라갑니다.",
  "The smallest boxes hold four triangles each, and hug the knot.":
    "가장 작은 상자는 삼각형을 넷씩 담고 매듭에 바싹 붙습니다.",
  "A ray hits a knot. Of the boxes at one level, it opens few.":
    "반직선이 매듭과 만납니다. 한 층의 상자 가운데 몇 개만 엽니다.",
  "A ray's descent ends in a few small boxes, whose triangles it tests.":
    "반직선의 탐색은 작은 상자 몇 개에서 끝나고, 그 삼각형을 판정합니다.",
  "A ray enters a knot's box, and leaves it without a hit.":
    "반직선이 매듭의 상자에 들어갔다가 맞히지 못하고 나옵니다.",
  "A ray and a knot, to be aimed so that a miss costs as much as it can.":
    "빗나가는 데 드는 일이 가장 많도록 겨눠야 하는 반직선과 매듭.",
  "Find a costly miss: aim the ray so that it hits nothing, yet at least 30 triangles are tested.":
    "비싼 빗나감을 찾으세요. 아무것도 맞히지 않으면서 삼각형을 30개 이상 판정하게 겨누세요.",
  "A ray that grazes the surface opens leaf after leaf, and finds no hit to cut the search short.":
    "표면을 스치는 반직선은 잎을 줄줄이 열고, 탐색을 줄여 줄 명중도 찾지 못합니다.",
  "Boxes: {0}. Triangles in each: up to {1}.": "상자: {0}개. 상자마다 삼각형 {1}개 이하.",
  "Boxes: {0}. Triangles in each: {1}.": "상자: {0}개. 상자마다 삼각형 {1}개.",
  "Level {0}": "{0}층",
  "Boxes tested: {0}. Triangles tested: {1} of {2}.":
    "판정한 상자: {0}개. 판정한 삼각형: {2}개 가운데 {1}개.",
  All: "합계",
  "It misses, with {0} tested. Which rays enter many leaves?":
    "{0}개를 판정하고 빗나갑니다. 어떤 반직선이 잎에 많이 들어갈까요?",
  "Each holds": "담은 수",
  Opened: "엶",
  "The ray hits the knot.": "반직선이 매듭과 만납니다.",
};
