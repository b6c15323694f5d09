export const ko = {
  "Two rods that cross edge over edge, with a gap between them that no face axis shows.":
    "모서리끼리 엇갈린 두 막대. 그 사이의 틈은 어느 면 축에도 보이지 않습니다.",
  "The edge axes cross A's edges with A's own, so only the six face axes are ever tried. Drag B upwards, and see how wide the gap grows before the faulty test finds it.":
    "모서리 축이 A의 모서리끼리의 외적이라 면 축 여섯만 살핍니다. B를 위로 끌어, 틈이 얼마나 벌어져야 잘못된 판정이 알아채는지 보세요.",
  "Where two edges pass each other, the gap lies at right angles to both: along the cross product of one edge from each box.":
    "두 모서리가 엇갈리는 곳의 틈은 둘에 수직입니다. 각 상자에서 하나씩 고른 모서리의 외적 방향입니다.",
  "Two boxes far apart, with their shadows on an axis, and A's shadow a second time in place of B's.":
    "멀리 떨어진 두 상자와 축 위의 그림자, 그리고 B의 자리에 한 번 더 쓴 A의 그림자.",
  "A copied line still projects A where it should project B, and a shadow always overlaps itself. Drag B anywhere: the faulty test never says miss.":
    "복사한 줄이 B 대신 여전히 A를 사영하고, 그림자는 늘 자기 자신과 겹칩니다. B를 어디로 끌어도 잘못된 판정은 빗나감이라고 하지 않습니다.",
  "Each box now casts its own shadow, so an axis on which they do not overlap can be found.":
    "이제 상자마다 자기 그림자를 드리우므로 겹치지 않는 축을 찾을 수 있습니다.",
  "Two upright boxes that overlap deeply. Their vertical edges are parallel.":
    "깊이 겹친, 똑바로 선 두 상자. 세로 모서리가 평행합니다.",
  "Both boxes stand upright, so one cross product is zero, and normalising it gives NaN. Tilt B by its diamond handle, however slightly, and the faulty test comes right.":
    "둘 다 똑바로 서 있어 외적 하나가 0이고, 정규화하면 NaN이 됩니다. 마름모 핸들로 B를 조금만 기울여도 잘못된 판정이 맞게 됩니다.",
  "A yes or no needs no unit axis. On the zero vector both shadows are the point 0, so they overlap and the other axes decide.":
    "만나는지만 볼 때는 단위 축이 필요 없습니다. 영벡터에서는 두 그림자가 모두 점 0이라 겹치고, 다른 축이 정합니다.",
  "Two balls overlap across the wall between the cells of their centres.":
    "두 공이 중심이 든 칸 사이의 벽을 넘어 겹칩니다.",
  "Each ball is entered only in the cell of its centre, so these two are never a pair. Drag both into one cell: there the test is right.":
    "공을 중심이 든 칸에만 등록하므로 이 둘은 쌍이 되지 않습니다. 둘을 한 칸으로 끌어 보세요. 거기서는 판정이 맞습니다.",
  "Balls that meet share a point, and both are entered in that point's cell.":
    "만나는 공들은 한 점을 공유하고, 둘 다 그 점의 칸에 등록됩니다.",
  "Two octahedra that touch tip to tip.": "끝과 끝이 맞닿은 두 팔면체.",
  "The loop ends only when a support point falls short of the origin, or a tetrahedron surrounds it. Here the origin is on the line between the first two, so no tetrahedron forms. Push B straight into A, and it still hangs. Drag B off that line, or away, and it ends.":
    "반복은 지지점이 원점에 못 미치거나 사면체가 원점을 둘러쌀 때만 끝납니다. 여기서는 원점이 처음 두 점을 잇는 선 위에 있어 사면체가 생기지 않습니다. B를 A 안으로 곧장 밀어도 멈추지 않고, 그 선에서 벗어나게 하거나 떼어 놓으면 끝납니다.",
  "A support point that gets no further than the simplex brings nothing new, so stop. It did not fall short of the origin, so the shapes meet.":
    "심플렉스보다 더 나아가지 못한 지지점은 새로울 것이 없으니 멈춥니다. 원점에 못 미친 것은 아니므로 두 도형은 만납니다.",
  "A shot passes through a wall that stands on a long ramp, and ends short of the ramp.":
    "탄이 긴 경사로 위의 벽을 뚫고, 경사로에 못 미쳐 끝납니다.",
  shot: "탄",
  mesh: "메시",
  "It takes the first triangle that it hits for the nearest. Tilt the shot up, clear of the ramp, and it finds the wall.":
    "처음 맞힌 삼각형을 가장 가까운 것으로 여깁니다. 탄을 경사로에서 벗어나게 위로 기울이면 벽을 찾습니다.",
  "It goes on until the next box starts beyond its best hit.":
    "다음 상자가 지금까지의 가장 가까운 명중 너머에서 시작할 때까지 계속합니다.",
  "A ray that points away from a plane. Its line, drawn backwards, meets the plane.":
    "평면에서 멀어지는 반직선. 그 직선을 뒤로 늘이면 평면과 만납니다.",
  ray: "반직선",
  plane: "평면",
  "Any t that solves the equation is taken for a hit, even one behind the ray's origin. Aim the ray wherever you like: unless it is parallel, it “hits”.":
    "식을 만족하는 t는 시작점 뒤라도 명중으로 칩니다. 어디로 겨누든 평행하지만 않으면 “명중”입니다.",
  "The equation is that of the whole line. The ray is only the half with t ≥ 0.":
    "이 식은 직선 전체의 것입니다. 반직선은 t ≥ 0인 절반뿐입니다.",
  "One plane given twice, with opposite normals.": "법선을 반대로 하여 두 번 준 한 평면.",
  "A and B are one plane, so they share every point, but their cross product is zero. Drag B off A and back: the faulty test cannot tell the difference.":
    "A와 B는 한 평면이라 모든 점을 공유하지만 외적은 0입니다. B를 A에서 뗐다 붙여 보세요. 잘못된 판정은 차이를 모릅니다.",
  "An angle that rounding could explain counts as parallel. Parallel planes then meet exactly when they are the same plane.":
    "반올림으로 설명되는 각은 평행으로 칩니다. 평행한 평면은 같은 평면일 때만 만납니다.",
  "Two parallel planes, whose normals differ only by rounding.": "법선이 반올림만큼만 다른 평행한 두 평면.",
  "The normals (1, 3, 0) and (0.1, 0.3, 0) are parallel, but rounding leaves their cross product a hair above zero. Drag B as far off as you like: the faulty test still says that they meet.":
    "법선 (1, 3, 0)과 (0.1, 0.3, 0)은 평행하지만 반올림 때문에 외적이 0보다 아주 조금 큽니다. B를 아무리 멀리 끌어도 잘못된 판정은 만난다고 합니다.",
  "A sphere well below a plane, cut by that plane's mirror image about the origin.":
    "평면보다 한참 아래에서, 원점에 대한 그 평면의 거울상에 잘리는 구.",
  ball: "공",
  "The plane is stored as n · p = d, and tested with the formula for n · p + d = 0. Drag the plane towards the origin: its mirror image comes to meet it.":
    "평면은 n · p = d로 저장하고 n · p + d = 0의 공식으로 판정합니다. 평면을 원점 쪽으로 끌면 거울상이 마주 다가옵니다.",
  "Put a point of the plane into the formula, and it must give 0. With n · p = d, that takes a minus.":
    "평면의 점을 공식에 넣으면 0이 나와야 합니다. n · p = d라면 빼기여야 합니다.",
  "A point far outside a triangle, on the line through its corners b and c.":
    "삼각형에서 멀리 벗어나, 꼭짓점 b와 c를 지나는 직선 위에 있는 점.",
  triangle: "삼각형",
  "The normal u is the judge of the other two, but on the line through b and c it is zero, and agrees with anything. Drag p along the dashed line, then off it.":
    "법선 u가 다른 둘을 심사하는데, b와 c를 지나는 직선 위에서는 0이라 무엇에든 동의합니다. p를 점선을 따라 끌다가 벗어나 보세요.",
  "The triangle's own normal n never vanishes, so it can judge all three. It also measures how far p is from the plane.":
    "삼각형의 법선 n은 사라지지 않으므로 셋을 모두 심사할 수 있습니다. p가 평면에서 얼마나 먼지도 잽니다.",
  "A point that hovers in front of a triangle.": "삼각형 앞에 떠 있는 점.",
  "Nothing asks whether p is in the triangle's plane. Just off it, the three normals lean only a little, and still agree. Drag p away from the triangle until the faulty test notices.":
    "p가 삼각형의 평면에 있는지 아무도 묻지 않습니다. 살짝 벗어나면 세 법선은 조금만 기울어 여전히 일치합니다. 잘못된 판정이 알아챌 때까지 p를 멀리 끌어 보세요.",
  "A ray that goes straight through a triangle less than a thousandth of a unit across.":
    "너비가 1000분의 1보다 작은 삼각형을 똑바로 지나는 반직선.",
  "The sides ab and ac are 0.0008 long, so the determinant is tiny even for a ray that comes head on. Drag b outwards until the triangle is large enough to exist.":
    "변 ab와 ac의 길이가 0.0008이라 정면으로 와도 행렬식이 아주 작습니다. 삼각형이 존재할 만큼 커질 때까지 b를 밖으로 끄세요.",
  "The determinant grows with both sides, so the threshold must too. What is left to compare is an angle, whatever the unit of length.":
    "행렬식이 두 변과 함께 커지므로 문턱값도 그래야 합니다. 그러면 길이의 단위와 상관없이 각만 비교하게 됩니다.",
  "A ray that misses a triangle, and hits the other half of its parallelogram.":
    "삼각형은 빗나가고 그 평행사변형의 다른 절반을 맞히는 반직선.",
  "Each weight is checked to lie between 0 and 1, but their sum is not. Move the ray about: the faulty test accepts all of the red half too.":
    "가중치는 각각 0과 1 사이인지 보지만 합은 보지 않습니다. 반직선을 옮겨 보세요. 잘못된 판정은 빨간 절반도 모두 받아들입니다.",
  "The third weight is α = 1 − β − γ. To ask for β + γ ≤ 1 is to ask for α ≥ 0, which is the edge from b to c.":
    "셋째 가중치는 α = 1 − β − γ입니다. β + γ ≤ 1은 곧 α ≥ 0이고, b에서 c로 가는 변입니다.",
  "A ray that meets a triangle's plane well outside the triangle.":
    "삼각형에서 한참 벗어난 곳에서 그 평면과 만나는 반직선.",
  "The weights are worked out and thrown away, so the check sees the zeros that they started as. Aim the ray anywhere at the ground: it always “hits”.":
    "가중치를 구해 놓고 버리므로 검사는 처음의 0만 봅니다. 바닥 어디를 겨누든 늘 “명중”입니다.",
  "Zeros are the weights of corner a, which is always in the triangle. The check means something once it gets the weights of p.":
    "0과 0은 꼭짓점 a의 가중치이고, a는 늘 삼각형 안에 있습니다. p의 가중치를 받아야 검사에 뜻이 생깁니다.",
  "Two spheres that touch at one point, each in a dashed box. The boxes touch too.":
    "한 점에서 닿고 저마다 점선 상자에 든 두 구. 상자도 서로 닿습니다.",
  "The sphere test has < where the same program's box test has <=, so touching counts for the dashed boxes and not for the spheres. Drag B in and out: only the exact touch goes wrong.":
    "같은 프로그램의 상자 판정은 <=인데 구 판정은 <라서, 닿음이 점선 상자에서는 충돌이고 구에서는 아닙니다. B를 넣었다 빼 보세요. 딱 닿을 때만 틀립니다.",
  "A shape includes its surface, so one shared point is a hit. With <= in every test, all pairs follow the same rule.":
    "도형은 표면을 포함하므로 한 점만 공유해도 충돌입니다. 모든 판정에 <=를 쓰면 모든 쌍이 같은 규칙을 따릅니다.",
  "The path of a ball in one frame crosses a thin wall, and both of its ends are clear.":
    "한 프레임 동안의 공의 경로가 얇은 벽을 가로지르고, 양 끝은 벽에서 떨어져 있습니다.",
  path: "경로",
  wall: "벽",
  "The capsule is all that a ball passes through in one frame, but the ball is tested only at its two ends. Drag an end into the wall: only then is it found.":
    "캡슐은 공이 한 프레임에 지나는 곳 전부인데, 공은 양 끝에서만 판정합니다. 한 끝을 벽 안으로 끌어야만 찾아냅니다.",
  "A sweep asks about every moment of the move, so no wall is too thin and no ball too fast.":
    "스윕은 이동의 모든 순간을 살피므로 너무 얇은 벽도, 너무 빠른 공도 없습니다.",
  "A ball's path clears the edge of a box, but its centre cuts the corner of the grown box.":
    "공의 경로는 상자의 모서리를 비켜 가지만, 그 중심은 키운 상자의 모퉁이를 지납니다.",
  box: "상자",
  "The ball's centre is cast at the box grown by the radius, whose square corners reach too far. Drag the path round the box: beside a face the test is right.":
    "반지름만큼 키운 상자에 공의 중심을 쏘는데, 각진 모퉁이가 너무 멀리 뻗습니다. 경로를 상자 둘레로 끌어 보세요. 면 옆에서는 맞습니다.",
  "Sweeping the ball itself is casting its centre at a box with rounded edges and corners.":
    "공을 스윕하는 것은 모서리와 꼭짓점이 둥근 상자에 중심을 쏘는 것입니다.",
  "Two towers of three boxes. With the faulty solver one hops apart, and with the mend the other stands.":
    "상자 세 개로 된 탑 둘. 잘못된 솔버의 탑은 튀어 흩어지고, 고친 쪽은 서 있습니다.",
  start: "시작",
  Frame: "프레임",
  "The faulty solver can add to a contact's impulse, but never take any back. Play the run: what it overdid in one frame it carries into the next.":
    "잘못된 솔버는 접촉의 충격량을 더하기만 하고 되돌리지 못합니다. 재생해 보세요. 한 프레임에서 지나친 만큼이 다음 프레임으로 넘어갑니다.",
  "Only the sum must be a push, so a later pass can undo an earlier one.":
    "합만 미는 방향이면 되므로, 나중 반복이 앞선 반복을 되돌릴 수 있습니다.",
  "Two boxes slide over flat floors. With the faulty test one stops at a seam, and with the mend the other goes on.":
    "상자 둘이 평평한 바닥을 미끄러집니다. 잘못된 판정 쪽은 이음매에서 멈추고, 고친 쪽은 계속 갑니다.",
  "The box has only just reached the next triangle, whose shortest way out is backwards. Drag the start across the floor: each seam is a low wall.":
    "상자가 다음 삼각형에 막 닿았고, 그 삼각형에서 가장 짧게 빠지는 길은 뒤쪽입니다. 시작을 끌어 보세요. 이음매마다 낮은 벽입니다.",
  "The mesh knows that the floor goes on, and gives only its normal.":
    "메시는 바닥이 이어진다는 것을 알고, 바닥의 법선만 내놓습니다.",
  "Two balls collide twice over. With the faulty solver they stick together, and with the mend they part.":
    "같은 충돌을 두 번 보입니다. 잘못된 솔버에서는 두 공이 달라붙고, 고친 쪽에서는 떨어집니다.",
  "A frame after the bounce the balls still overlap, and the faulty solver pulls their speeds together. Drag the start a little: it sticks only some of the time.":
    "튄 다음 프레임에도 공이 겹쳐 있어, 잘못된 솔버가 두 속도를 끌어 붙입니다. 시작을 조금 끌어 보세요. 가끔만 달라붙습니다.",
  "A contact may push, but never pull.": "접촉은 밀 수는 있어도 당길 수는 없습니다.",
  "A gap shows on {0} of the 6 face axes, and on {1} of the 9 edge axes that it never tries.":
    "면 축 6개 가운데 {0}개, 살피지 않는 모서리 축 9개 가운데 {1}개에 틈이 보입니다.",
  "On A's first axis it compares {0} with {1}. B's shadow is {2}.":
    "A의 첫 축에서 {0}과(와) {1}을(를) 비교합니다. B의 그림자는 {2}입니다.",
  "normalize{0} is ({1}), and NaN <= NaN is false: a “gap”.":
    "{0}을(를) 정규화하면 ({1})이고, NaN <= NaN은 거짓이라 “틈”이 됩니다.",
  hit: "충돌",
  miss: "빗나감",
  "It asks whether {0} < {1}. For the dashed boxes, the test with <= says {2}.":
    "{0} < {1}인지 묻습니다. 점선 상자에 대해 <= 판정의 답은 {2}입니다.",
  "The centres are in the cells ({0}) and ({1}).": "중심이 든 칸은 ({0}), ({1})입니다.",
  "It enters a box at t = {0}, and stops with a hit at t = {1}. The range is {2}.":
    "t = {0}에서 상자에 들어가 t = {1}의 명중에서 멈춥니다. 사거리는 {2}입니다.",
  "The cross product's length is {0}, which is not 0.": "외적의 길이는 {0}이고, 0이 아닙니다.",
  "It puts the centre at height {0}, with radius {1}. The real height is {2}.":
    "중심의 높이를 {0}(으)로 보고, 반지름은 {1}입니다. 실제 높이는 {2}입니다.",
  "The line meets the plane at t = {0}.": "직선은 t = {0}에서 평면과 만납니다.",
  "false hit, t = {0}": "거짓 명중, t = {0}",
  "u = {0}, so u · v = {1} and u · w = {2}.": "u = {0}이므로 u · v = {1}, u · w = {2}입니다.",
  "It checks β = 0 and γ = 0. The real weights are β = {0} and γ = {1}.":
    "β = 0과 γ = 0을 검사합니다. 실제 가중치는 β = {0}, γ = {1}입니다.",
  "β = {0} and γ = {1}. It never looks at their sum, {2}.":
    "β = {0}, γ = {1}입니다. 그 합 {2}은(는) 보지 않습니다.",
  "|det| = {0}, which is above 1e−6.": "|det| = {0}이고, 1e−6보다 큽니다.",
  "|det| = {0}, which is not above 1e−6: “parallel”.": "|det| = {0}이고, 1e−6보다 크지 않아 “평행”입니다.",
  "The ball's distance from the wall is {0} before the move, and {1} after it.":
    "공과 벽 사이의 거리는 움직이기 전 {0}, 움직인 뒤 {1}입니다.",
  "The centre comes within {0} of the box, and the radius is {1}.":
    "중심은 상자에 {0}까지 다가가고, 반지름은 {1}입니다.",
  "no pull": "당기지 않음",
  "a pull": "당김",
  "At the end they part at a speed of {0}.": "마지막에 속력 {0}(으)로 멀어집니다.",
  "at rest": "정지",
  restless: "들썩임",
  "After three seconds the lowest box moves at up to {0}.": "3초 뒤 맨 아래 상자의 속력은 최대 {0}입니다.",
  "slides on": "계속 감",
  catches: "걸림",
  "It set out at a speed of 3, and ends at {0}.": "속력 3으로 출발해 {0}(으)로 끝납니다.",
  "✓ right": "✓ 맞음",
  "✗ wrong": "✗ 틀림",
  Play: "재생",
  Pause: "일시 정지",
  "The contact before": "이전 접촉",
  "Contact {0} of {1}": "접촉 {0}/{1}",
  "No contact": "접촉 없음",
  "The next contact": "다음 접촉",
  faulty: "잘못된 쪽",
  mended: "고친 쪽",
  "B's real shadow": "B의 실제 그림자",
  "faulty shadowB": "잘못된 shadowB",
  "No edge of A is exactly parallel to one of B, so every axis is a real one.":
    "B의 모서리와 정확히 평행한 A의 모서리가 없어 모든 축이 진짜입니다.",
  "In this scene the loop ends by itself.": "이 장면에서는 반복이 저절로 끝납니다.",
  "It was cut off after 200 rounds, still finding the same point. Without that limit it would never return.":
    "같은 점만 찾다가 200회에서 끊겼습니다. 그 한도가 없으면 돌아오지 않습니다.",
  "The shot's ray hits no triangle.": "탄의 반직선이 어느 삼각형도 맞히지 않습니다.",
  "found first": "먼저 찾은 것",
  "The cross product's length is 0.": "외적의 길이는 0입니다.",
  "the faulty test's plane": "잘못된 판정의 평면",
  "The ray is parallel to the plane.": "반직선이 평면과 평행합니다.",
  "false hit": "거짓 맞음",
  "The ray does not meet the triangle's plane.": "반직선이 삼각형의 평면과 만나지 않습니다.",
  "These shapes touch to within rounding, lie in one plane or have collapsed. The library has a tolerance and special cases for that; this short test has not.":
    "이 도형들은 반올림 오차 안에서 닿거나, 한 평면에 있거나, 찌부러졌습니다. 라이브러리에는 그것을 위한 허용 오차와 특수 처리가 있지만 이 짧은 판정에는 없습니다.",
  "Faulty test": "잘못된 판정",
  "Mended test": "고친 판정",
  shadowA: "A의 그림자",
  origin: "원점",
  before: "전",
  after: "후",
};
