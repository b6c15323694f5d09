import { ko as common } from "../../kit/ko.ts";
import { ko as ownModel } from "../own-model/ko.ts";

export const ko = {
  ...common,
  ...ownModel,
  "A sphere round an aeroplane also holds a ball that flies well above it.":
    "비행기를 감싼 구는 한참 위를 나는 공까지 품습니다.",
  Volume: "경계 볼륨",
  "Climb, °": "상승각, °",
  "An AABB fits a level aeroplane closely, and the ball is outside it.":
    "AABB는 수평인 비행기에 꼭 맞고, 공은 그 밖에 있습니다.",
  "The aeroplane turns and climbs, and its AABB grows to reach the ball.":
    "비행기가 돌며 올라가자 AABB가 커져 공에 닿습니다.",
  "An OBB turns with the aeroplane, and the ball is outside it.":
    "OBB는 비행기와 함께 돌고, 공은 그 밖에 있습니다.",
  "A hull is wrapped tight round the aeroplane's nose, wings and tail.":
    "껍질이 비행기의 코와 날개와 꼬리를 빈틈없이 감쌉니다.",
  "An aeroplane in both its OBB and its AABB, with a ball to place.":
    "OBB와 AABB에 함께 든 비행기와, 놓아야 하는 공.",
  "The OBB is the smaller box here. Put the ball where the AABB rules it out, and the OBB does not.":
    "여기서는 OBB가 더 작습니다. AABB는 걸러 내고 OBB는 걸러 내지 못하는 곳에 공을 놓으세요.",
  "Each box holds the model, but neither holds the other. A tighter fit wins on average, not everywhere.":
    "두 상자 모두 모델을 품지만 서로를 품지는 않습니다. 꼭 맞는 쪽이 평균적으로 이길 뿐입니다.",
  "The ball misses the {0}: one test, in place of {1}.":
    "공이 {0}을(를) 빗나갑니다. {1}번 대신 한 번만 판정합니다.",
  "The ball meets the {0}, but none of the {1} triangles.":
    "공이 {0}과(와) 만나지만 삼각형 {1}개와는 만나지 않습니다.",
  "The ball meets the {0}, and the model in it.": "공이 {0}과(와) 만나고, 그 안의 모델과도 만납니다.",
  Show: "보기",
  "Space taken": "차지하는 부피",
  Numbers: "수의 개수",
  "The ball": "공",
  "Ruled out": "걸러 냄",
  "False alarm": "헛경보",
  "Building the hull": "껍질 만드는 중",
  "No hull": "껍질 없음",
  "This model's hull has too many corners to build.": "이 모델의 껍질은 꼭짓점이 너무 많아 만들 수 없습니다.",
  "The ball is inside the model. A mesh is only a surface, so the ball meets none of its triangles.":
    "공이 모델 안에 있습니다. 메시는 표면일 뿐이라 공은 어느 삼각형과도 만나지 않습니다.",
  "The OBB rules the ball out. Bring it closer.": "OBB가 공을 걸러 냅니다. 더 가까이 가져오세요.",
  "The ball meets the AABB. Where does the OBB stick out of it?":
    "공이 AABB와 만납니다. OBB가 AABB 밖으로 나온 곳은 어디일까요?",
  sphere: "구",
};
