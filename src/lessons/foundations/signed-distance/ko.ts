export const ko = {
  "A point 2 in front of a plane, on the side that its normal points to.":
    "평면의 앞, 법선이 가리키는 쪽으로 2만큼 떨어진 점.",
  "A point 2 behind a plane, on the side that its normal points away from.":
    "평면의 뒤, 법선의 반대쪽으로 2만큼 떨어진 점.",
  "A point that lies on a plane.": "평면 위에 놓인 점.",
  "The same plane with n and d both negated. The point that was in front is now behind.":
    "n과 d의 부호를 모두 바꾼 같은 평면. 앞에 있던 점이 이제 뒤에 있습니다.",
  "The same four numbers read by two conventions give two planes, mirrored about the origin.":
    "같은 네 수를 두 가지 약속으로 읽으면 원점에 대칭인 두 평면이 됩니다.",
  "A plane to turn and slide, between the origin and a point.":
    "원점과 한 점 사이에서 돌리고 밀 수 있는 평면.",
  "Arrange the plane so that the origin is at least 0.5 in front of it, and p is at least 0.5 behind.":
    "원점은 평면 앞으로 0.5 이상, p는 뒤로 0.5 이상 떨어지도록 평면을 놓으세요.",
  "Look at d: it has turned negative. The origin's own signed distance is always −d.":
    "d를 보세요. 음수가 되었습니다. 원점의 부호 있는 거리는 언제나 −d입니다.",
  foot: "수선의 발",
  "p is {0} from the plane, on the side that n points to.":
    "p는 평면에서 n이 가리키는 쪽으로 {0}만큼 떨어져 있습니다.",
  "p is {0} from the plane, on the side that n points away from.":
    "p는 평면에서 n의 반대쪽으로 {0}만큼 떨어져 있습니다.",
  "The origin has {0}. Drag the tip of n to turn the plane.":
    "원점은 {0}입니다. n의 끝을 끌어 평면을 돌리세요.",
  "The origin is in front, but p has {0}.": "원점은 앞에 있지만 p는 {0}입니다.",
  "In front": "앞",
  Behind: "뒤",
  "On the plane": "평면 위",
  "The signed distance of p is 0.": "p의 부호 있는 거리는 0입니다.",
};
