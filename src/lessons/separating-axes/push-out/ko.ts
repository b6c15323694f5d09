import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A crate sunk 0.5 into a wall, and a green outline where the shortest move leaves it.":
    "벽에 0.5만큼 박힌 궤짝과, 가장 짧게 옮긴 자리를 나타낸 초록 윤곽.",
  "The crate is in the wall's other side: the same axis, and the opposite way out.":
    "궤짝이 벽의 반대편에 박혔습니다. 축은 같고 빠져나갈 방향은 반대입니다.",
  "The crate sticks out on both sides, and must move farther than the wall is thick.":
    "궤짝이 양쪽으로 튀어나와서 벽의 두께보다 더 움직여야 합니다.",
  "A tilted crate has dropped on to the edge of a step, and is pushed out at a slant.":
    "기운 궤짝이 계단 모서리에 떨어져 비스듬히 밀려납니다.",
  "A crate sunk a little way into a floor tile.": "바닥 타일에 조금 박힌 궤짝.",
  "Keep B sunk no more than 0.4 below the top of the tile, and find a place where it is pushed sideways.":
    "B가 타일 윗면에서 0.4보다 깊이 박히지 않게 하면서, 옆으로 밀려나는 자리를 찾으세요.",
  "This is why a crate that slides over a tiled floor can snag on a seam.":
    "그래서 타일 바닥을 미끄러지는 궤짝이 이음매에 걸릴 수 있습니다.",
  "B is out of the tile. Sink it in a little.": "B가 타일 밖에 있습니다. 조금 박아 넣으세요.",
  "B is sunk too deep. Raise it.": "B가 너무 깊이 박혔습니다. 올리세요.",
  "The way out is still up. Where is another overlap smaller?":
    "빠져나갈 길이 아직 위쪽입니다. 다른 겹침이 더 작은 곳은 어디일까요?",
};
