export const ko = {
  "Sphere and sphere": "구와 구",
  "Do two solid spheres share a point?": "속이 찬 두 구가 한 점이라도 공유하나요?",
  "Drag the spheres until they just touch. How far apart are their centres then?":
    "두 구가 딱 닿을 때까지 끌어 보세요. 그때 중심 사이는 얼마인가요?",
  "They meet when the distance between the centres is at most the sum of the radii. That covers one inside the other too.":
    "중심 사이의 거리가 반지름의 합 이하이면 만납니다. 하나가 다른 하나 안에 든 경우도 포함됩니다.",
  "Neither side is negative, so you can compare their squares and skip the square root. Square the whole sum, not each radius.":
    "양변이 음수가 아니므로 제곱끼리 비교하면 제곱근이 필요 없습니다. 반지름 각각이 아니라 합 전체를 제곱하세요.",
  "Sphere and AABB": "구와 AABB",
  "Does a solid sphere share a point with a solid box whose edges run along x, y and z?":
    "속이 찬 구가, 모서리가 x, y, z와 나란한 속이 찬 상자와 한 점이라도 공유하나요?",
  "If any point of the box is in the sphere, then the one closest to the sphere's centre is.":
    "상자의 점이 하나라도 구 안에 있다면, 구의 중심에 가장 가까운 점은 안에 있습니다.",
  "Find that point one coordinate at a time: clamp the centre's coordinate to the box's range on that axis.":
    "그 점을 좌표 하나씩 찾으세요. 중심의 좌표를 그 축에서 상자의 범위로 제한합니다.",
  "Compare its distance from the centre with the radius. Growing the box by the radius is not the same: it is wrong near edges and corners.":
    "그 점과 중심 사이의 거리를 반지름과 비교하세요. 상자를 반지름만큼 키우는 것은 모서리와 꼭짓점 근처에서 틀립니다.",
  "Sphere and OBB": "구와 OBB",
  "Does a solid sphere share a point with a solid box that may be turned any way?":
    "속이 찬 구가, 마음대로 회전한 속이 찬 상자와 한 점이라도 공유하나요?",
  "Seen along its own axes, an OBB is an AABB. A sphere looks the same from everywhere.":
    "자기 축을 따라 보면 OBB는 AABB입니다. 구는 어디서 보아도 같습니다.",
  "Subtract the box's centre from the sphere's, then take the dot product with each of box.axes. Those three numbers are the centre in the box's frame.":
    "구의 중심에서 상자의 중심을 빼고 box.axes 각각과 내적하세요. 그 세 수가 상자 좌표계에서의 중심입니다.",
  "Clamp each of them to ± its half size, and compare the distance that the clamp moved the point with the radius.":
    "각각을 ± 절반 크기로 제한하고, 그때 점이 움직인 거리를 반지름과 비교하세요.",
  "to measure in the box's own frame, since the way back to the world rounds and a radius may be 0":
    "상자의 좌표계에서 재기(월드로 돌아올 때 반올림되고 반지름이 0일 수 있으므로)",
  "Sphere and plane": "구와 평면",
  "Does a plane cut or touch a sphere? The plane has two sides and no thickness.":
    "평면이 구를 자르거나 구에 닿나요? 평면은 양면이고 두께가 없습니다.",
  "Only the centre's distance from the plane matters.": "중심과 평면 사이의 거리만 중요합니다.",
  "dot(plane.normal, p) − plane.distance is how far p is from the plane: positive on the side that the normal points to, negative on the other.":
    "dot(plane.normal, p) − plane.distance는 p와 평면 사이의 거리입니다. 법선이 가리키는 쪽은 양수, 반대쪽은 음수입니다.",
  "A sphere far behind the plane misses it too, so drop the sign before you compare with the radius.":
    "평면 한참 뒤의 구도 빗나가므로, 반지름과 비교하기 전에 부호를 떼세요.",
  "AABB and AABB": "AABB와 AABB",
  "Do two solid boxes, with edges along x, y and z, share a point?":
    "모서리가 x, y, z와 나란한 속이 찬 두 상자가 한 점이라도 공유하나요?",
  "Looking for a corner of one box inside the other is not enough: two bars can cross with no corner inside.":
    "한 상자의 꼭짓점이 상대 안에 있는지만 보아서는 모자랍니다. 두 막대는 꼭짓점을 넣지 않고도 엇갈립니다.",
  "A box is three intervals, one on each axis. The boxes meet only if the intervals meet on all three.":
    "상자는 축마다 하나씩, 구간 셋입니다. 세 축 모두에서 구간이 만나야 상자가 만납니다.",
  "Two intervals are apart in just two ways: the second starts after the first ends, or the first starts after the second ends.":
    "두 구간이 떨어지는 경우는 둘뿐입니다. 첫째가 끝난 뒤 둘째가 시작하거나, 그 반대입니다.",
  "AABB and plane": "AABB와 평면",
  "Does a plane cut or touch a box whose edges run along x, y and z?":
    "평면이, 모서리가 x, y, z와 나란한 상자를 자르거나 상자에 닿나요?",
  "Along the plane's normal, the plane is a single number and the box is an interval round its centre.":
    "법선을 따라 보면 평면은 수 하나이고, 상자는 중심 둘레의 구간입니다.",
  "How far does the box reach from its centre along the normal? Each of its three half sizes adds a share.":
    "상자는 중심에서 법선 방향으로 얼마나 뻗나요? 세 절반 크기가 저마다 몫을 더합니다.",
  "The share of axis i is halfSize[i] · |normal[i]|. Compare the total with the centre's distance from the plane, as for a sphere.":
    "축 i의 몫은 halfSize[i] · |normal[i]|입니다. 구에서처럼 그 합을 중심과 평면 사이의 거리와 비교하세요.",
  "OBB and plane": "OBB와 평면",
  "Does a plane cut or touch a box that may be turned any way?":
    "평면이, 마음대로 회전한 상자를 자르거나 상자에 닿나요?",
  "Compare how far the box reaches along the normal with how far its centre is from the plane.":
    "상자가 법선 방향으로 뻗는 길이를 중심과 평면 사이의 거리와 비교하세요.",
  "Each of box.axes leans toward the normal by dot(axis, normal).":
    "box.axes 각각은 법선 쪽으로 dot(axis, normal)만큼 기울어 있습니다.",
  "Take the absolute value of each lean before you multiply by its half size and add: the furthest corner picks the better sign on every axis.":
    "기운 정도의 절댓값에 절반 크기를 곱해 더하세요. 가장 먼 꼭짓점은 축마다 유리한 부호를 고릅니다.",
  "Plane and plane": "평면과 평면",
  "Do two endless planes share a point?": "끝없는 두 평면이 한 점이라도 공유하나요?",
  "Planes that are not parallel always cross. The cross product of the normals tells you which case you have.":
    "평행하지 않은 평면은 언제나 만납니다. 법선의 외적으로 어느 경우인지 알 수 있습니다.",
  "Parallel planes can still meet: they may be one and the same plane.":
    "평행한 평면도 만날 수 있습니다. 같은 평면일 수 있으니까요.",
  "One plane can be written in two ways, with both its normal and its distance negated. The point scale(normal, distance) is the same for both.":
    "한 평면은 법선과 거리의 부호를 모두 바꿔 두 가지로 적을 수 있습니다. 점 scale(normal, distance)는 둘 다 같습니다.",
  "AABB and OBB": "AABB와 OBB",
  "Does a solid box along x, y and z share a point with one that may be turned any way?":
    "x, y, z와 나란한 속이 찬 상자가, 마음대로 회전한 상자와 한 점이라도 공유하나요?",
  "The boxes are apart exactly when there is an axis on which their shadows do not meet. Write the test for one axis first.":
    "그림자가 만나지 않는 축이 있을 때, 그리고 그때만 두 상자는 떨어져 있습니다. 먼저 축 하나의 판정을 쓰세요.",
  "On an axis, a box reaches halfSize[i] · |dot(its axis i, axis)| from its centre, summed over i. The AABB's own axes are x, y and z.":
    "한 축에서 상자는 중심으로부터 halfSize[i] · |dot(상자의 축 i, axis)|를 i에 대해 더한 만큼 뻗습니다. AABB의 축은 x, y, z입니다.",
  "Try 15 axes: three of each box, and the nine cross products of one from each. Parallel edges give a zero cross product: skip it before you normalise.":
    "축 15개를 살피세요. 상자마다 셋, 그리고 하나씩 고른 외적 아홉입니다. 평행한 모서리의 외적은 0이니 정규화 전에 건너뛰세요.",
  "OBB and OBB": "OBB와 OBB",
  "Do two solid boxes, each turned any way, share a point?":
    "마음대로 회전한 속이 찬 두 상자가 한 점이라도 공유하나요?",
  "The boxes are apart exactly when there is an axis on which their shadows do not meet. On an axis, a box reaches halfSize[i] · |dot(axes[i], axis)| from its centre, summed over i.":
    "그림자가 만나지 않는 축이 있을 때, 그리고 그때만 두 상자는 떨어져 있습니다. 한 축에서 상자는 중심으로부터 halfSize[i] · |dot(axes[i], axis)|를 i에 대해 더한 만큼 뻗습니다.",
  "The six face normals are not enough. When an edge passes an edge, the gap shows only at right angles to both: add the nine cross products of an axis of a with an axis of b.":
    "면 법선 여섯으로는 모자랍니다. 모서리끼리 엇갈리면 틈은 둘에 수직인 방향에만 보입니다. a의 축과 b의 축의 외적 아홉을 더하세요.",
  "Parallel edges give a zero cross product, and normalising that gives NaN. Skip such an axis: the other axes cover the case.":
    "평행한 모서리의 외적은 0이고, 정규화하면 NaN이 됩니다. 그런 축은 건너뛰세요. 다른 축이 그 경우를 맡습니다.",
  "Point in triangle": "삼각형 안의 점",
  "Is a point in a triangle? The triangle has no thickness, and the point may be off its plane.":
    "점이 삼각형 안에 있나요? 삼각형은 두께가 없고, 점은 그 평면 밖에 있을 수도 있습니다.",
  "There are two questions: is the point in the triangle's plane, and is it inside all three edges?":
    "물을 것은 둘입니다. 점이 삼각형의 평면에 있는가, 그리고 세 변 모두의 안쪽인가?",
  "With n = cross(b − a, c − a), the point p is in the plane when dot(n, p − a) is zero. Allow a little rounding, in proportion to the triangle's size.":
    "n = cross(b − a, c − a)일 때 dot(n, p − a)가 0이면 p는 평면에 있습니다. 삼각형의 크기에 비례하는 반올림 오차를 허용하세요.",
  "Each edge makes a smaller triangle with p. Inside, none of their normals points against n. Compare them with n, not with each other: on an edge's line, one of them is zero.":
    "변마다 p와 작은 삼각형을 이룹니다. 안에서는 어느 법선도 n과 반대가 아닙니다. 서로 비교하지 말고 n과 비교하세요. 변의 직선 위에서는 하나가 0입니다.",
  "to treat three corners in a line as a segment": "한 직선 위의 세 꼭짓점을 선분으로 다루기",
  "Ray and plane": "반직선과 평면",
  "Does a ray hit a plane, from either side? The ray starts at its origin and never ends.":
    "반직선이 어느 쪽에서든 평면과 만나나요? 반직선은 시작점에서 출발해 끝없이 갑니다.",
  "The ray's points are origin + t · direction. Put that into the plane's equation, dot(normal, p) = distance, and solve for t.":
    "반직선의 점은 origin + t · direction입니다. 이것을 평면의 식 dot(normal, p) = distance에 넣고 t를 구하세요.",
  "You divide by dot(normal, direction). What does it mean when that is zero?":
    "dot(normal, direction)으로 나누게 됩니다. 그것이 0이면 무슨 뜻일까요?",
  "A negative t is behind the origin, and so no hit. At t = 0 the ray starts on the plane, which counts.":
    "음수인 t는 시작점 뒤라서 명중이 아닙니다. t = 0이면 평면 위에서 시작하는 것이고, 명중으로 칩니다.",
  "Ray and triangle": "반직선과 삼각형",
  "Does a ray hit a triangle, from either side? The ray starts at its origin and never ends.":
    "반직선이 어느 쪽에서든 삼각형과 만나나요? 반직선은 시작점에서 출발해 끝없이 갑니다.",
  "First find where the ray meets the triangle's plane, then ask whether that point is in the triangle.":
    "먼저 반직선이 삼각형의 평면과 만나는 점을 찾고, 그 점이 삼각형 안인지 물으세요.",
  "With n = cross(b − a, c − a), the ray meets the plane at t = dot(n, a − origin) / dot(n, direction). There is no hit if the divisor is zero or t is negative.":
    "n = cross(b − a, c − a)일 때 반직선은 t = dot(n, a − origin) / dot(n, direction)에서 평면과 만납니다. 분모가 0이거나 t가 음수면 명중이 아닙니다.",
  "The weight of a corner is the signed area that the hit makes with the opposite edge, over the whole area. It is a hit when none of the three is negative.":
    "꼭짓점의 가중치는 교점과 맞은편 변이 이루는 부호 있는 넓이를 전체 넓이로 나눈 것입니다. 셋 다 음수가 아니면 명중입니다.",
  "to test the ray against the three edges when it lies in the plane or the corners are in a line":
    "반직선이 평면 안에 있거나 꼭짓점이 한 직선 위에 있을 때 세 변과 판정하기",
  "Ray and sphere": "반직선과 구",
  "Does a ray hit a solid sphere? A ray that starts inside does.":
    "반직선이 속이 찬 구와 만나나요? 안에서 시작하면 만나는 것입니다.",
  "Start with the whole line. It passes closest to the centre at t = m, where m = dot(center − origin, direction).":
    "직선 전체에서 시작하세요. 직선은 t = m에서 중심에 가장 가깝고, m = dot(center − origin, direction)입니다.",
  "If it is more than a radius from the centre there, it misses. If not, Pythagoras gives h, half the chord, and the line is in the sphere from m − h to m + h.":
    "그곳이 중심에서 반지름보다 멀면 빗나갑니다. 아니면 피타고라스 정리로 현의 절반 h를 얻고, 직선은 m − h부터 m + h까지 구 안에 있습니다.",
  "The ray has no points with a negative t. It hits unless the line has already left the sphere by t = 0.":
    "반직선에는 t가 음수인 점이 없습니다. t = 0 전에 직선이 구를 이미 벗어나지 않았다면 명중입니다.",
  "Ray and box": "반직선과 상자",
  "Does a ray hit a solid box whose edges run along x, y and z? A ray that starts inside does.":
    "반직선이, 모서리가 x, y, z와 나란한 속이 찬 상자와 만나나요? 안에서 시작하면 만나는 것입니다.",
  "The box is where three slabs overlap, one for each axis. For which values of t is the ray inside one slab?":
    "상자는 축마다 하나씩인 세 슬랩이 겹치는 곳입니다. 반직선이 한 슬랩 안에 있는 t는 어디부터 어디까지인가요?",
  "Keep the latest entry and the earliest exit, starting from 0 and Infinity. It is a hit if the entry is not after the exit.":
    "0과 Infinity에서 시작해 가장 늦게 들어간 때와 가장 일찍 나온 때를 남기세요. 들어간 때가 나온 때보다 늦지 않으면 명중입니다.",
  "Going the negative way, the ray meets a slab's far side first. Parallel to a slab, it is inside for every t or for none.":
    "음의 방향으로 가면 슬랩의 먼 쪽을 먼저 만납니다. 슬랩과 평행하면 모든 t에서 안이거나 모든 t에서 밖입니다.",
  GJK: "GJK",
  "Do two solid convex hulls meet? Their points are in their own frames, and no faces are needed.":
    "속이 찬 두 볼록 껍질이 만나나요? 점은 각자의 좌표계로 주어지고, 면은 필요 없습니다.",
  "A point p of a hull is at position + p[0] · axes[0] + p[1] · axes[1] + p[2] · axes[2]. The support point of A − B along d is that of a along d, minus that of b against it.":
    "껍질의 점 p는 position + p[0] · axes[0] + p[1] · axes[1] + p[2] · axes[2]에 있습니다. d 방향의 A − B의 지지점은 a의 d 방향 지지점에서 b의 반대 방향 지지점을 뺀 것입니다.",
  "Keep a simplex of support points. Look from its nearest corner, edge or triangle towards the origin. If the support point that way falls short of the origin, they are apart.":
    "지지점의 심플렉스를 유지하세요. 가장 가까운 꼭짓점, 모서리, 삼각형에서 원점 쪽을 봅니다. 그 방향의 지지점이 원점에 못 미치면 떨어져 있습니다.",
  "To find the nearest part, try each: its plane faces the origin, and the right one has no corner in front of it. If none has the origin in front, the simplex holds it. Give the loop a limit.":
    "가장 가까운 부분은 하나씩 살펴 찾으세요. 그 평면은 원점을 향하고, 맞는 부분은 앞에 꼭짓점이 없습니다. 원점이 앞에 있는 부분이 없으면 심플렉스가 원점을 품은 것입니다. 반복에 한도를 두세요.",
  "Closest point of an OBB": "OBB에서 가장 가까운 점",
  "Which point of a solid, turned box is closest to a point? A point inside is its own.":
    "회전한 속이 찬 상자에서 한 점에 가장 가까운 점은 어디인가요? 안의 점은 자기 자신입니다.",
  "Measure the point from the box's centre, along each of box.axes.":
    "상자의 중심에서 box.axes 각각을 따라 점을 재세요.",
  "Clamp each of those three numbers to ± its half size.": "그 세 수를 각각 ± 절반 크기로 제한하세요.",
  "Then go back to the world: from the centre, walk each clamped distance along its axis.":
    "그다음 월드로 돌아가세요. 중심에서 각 축을 따라 제한한 거리만큼 갑니다.",
  "Closest point of a triangle": "삼각형에서 가장 가까운 점",
  "Which point of a filled triangle is closest to a point?":
    "속이 찬 삼각형에서 한 점에 가장 가까운 점은 어디인가요?",
  "Drop the point onto the triangle's plane. If it lands inside, that is the answer.":
    "점을 삼각형의 평면에 내리세요. 안에 떨어지면 그것이 답입니다.",
  "Otherwise the answer is on an edge. Clamping the weights does not find it.":
    "아니면 답은 변 위에 있습니다. 가중치를 제한해서는 찾을 수 없습니다.",
  "Find the closest point of each of the three edges, and keep the nearest.":
    "세 변 각각에서 가장 가까운 점을 찾고, 그중 가장 가까운 것을 남기세요.",
  "Raycast a sphere": "구에 레이캐스트",
  "How far along a ray does it first meet a solid sphere, and what is the normal there? From inside, the distance is 0.":
    "반직선은 얼마나 가서 속이 찬 구와 처음 만나고, 그곳의 법선은 무엇인가요? 안에서 시작하면 거리는 0입니다.",
  "The line passes closest to the centre at m, and is in the sphere from m − h to m + h.":
    "직선은 m에서 중심에 가장 가깝고, m − h부터 m + h까지 구 안에 있습니다.",
  "The first of those is the hit, unless it is behind the start. Then the ray starts inside, or has already left.":
    "시작점 뒤가 아니라면 그중 첫째가 교점입니다. 뒤라면 안에서 시작하거나 이미 벗어난 것입니다.",
  "The normal runs from the centre to the hit. Give it length 1.":
    "법선은 중심에서 교점으로 향합니다. 길이를 1로 만드세요.",
  "Raycast a box": "상자에 레이캐스트",
  "How far along a ray does it first meet a solid box, and what is that face's normal? From inside, the distance is 0.":
    "반직선은 얼마나 가서 속이 찬 상자와 처음 만나고, 그 면의 법선은 무엇인가요? 안에서 시작하면 거리는 0입니다.",
  "The distance is the latest of the three slabs' entries, and at least 0.":
    "거리는 세 슬랩에 들어간 때 가운데 가장 늦은 것이고, 0 이상입니다.",
  "Remember which slab gave that entry: the normal runs along its axis.":
    "그것이 어느 슬랩이었는지 기억하세요. 법선은 그 축을 따릅니다.",
  "It faces the ray, so its sign is the opposite of the direction's on that axis.":
    "법선은 반직선을 마주 보므로 부호는 그 축에서 방향의 부호와 반대입니다.",
  "Raycast a triangle": "삼각형에 레이캐스트",
  "How far along a ray does it hit a triangle, with what normal, and with what weights of a, b and c?":
    "반직선은 얼마나 가서 삼각형과 만나고, 법선과 a, b, c의 가중치는 무엇인가요?",
  "The yes-or-no test has all these numbers already.": "만나는지만 보는 판정에 이 수들이 이미 다 있습니다.",
  "The normal faces the ray: negate it where dot(normal, direction) is positive.":
    "법선은 반직선을 마주 봅니다. dot(normal, direction)이 양수면 뒤집으세요.",
  "The weight of a comes from the sub-triangle that does not touch a. Möller–Trumbore's two weights are those of b and c.":
    "a의 가중치는 a에 닿지 않는 작은 삼각형에서 나옵니다. 묄러–트럼보어의 두 가중치는 b와 c의 것입니다.",
  "Depth of two spheres": "두 구의 깊이",
  "How far, and which way, must the second sphere move to clear the first?":
    "둘째 구는 첫째 구에서 벗어나려면 어느 쪽으로 얼마나 움직여야 하나요?",
  "The depth is how much the radii exceed the distance between the centres. This time you need the square root.":
    "깊이는 반지름의 합이 중심 사이의 거리를 넘는 만큼입니다. 이번에는 제곱근이 필요합니다.",
  "The normal points from a to b, and has length 1.": "법선은 a에서 b로 향하고 길이가 1입니다.",
  "With the same centre there is no such direction. Any will do.":
    "중심이 같으면 그런 방향이 없습니다. 아무 방향이나 됩니다.",
  "Depth of a sphere in an OBB": "OBB에 박힌 구의 깊이",
  "How far, and which way, must a turned box move to clear a sphere?":
    "회전한 상자는 구에서 벗어나려면 어느 쪽으로 얼마나 움직여야 하나요?",
  "While the centre is outside, the normal runs from it to the box's closest point, and the depth is what is left of the radius.":
    "중심이 밖에 있으면 법선은 중심에서 상자의 가장 가까운 점으로 향하고, 깊이는 남은 반지름입니다.",
  "When the centre is inside, it is its own closest point, and that gives no direction.":
    "중심이 안에 있으면 자기 자신이 가장 가까운 점이라 방향이 나오지 않습니다.",
  "Then leave by the nearest face: the depth is the radius plus the distance to it.":
    "그때는 가장 가까운 면으로 나가세요. 깊이는 반지름에 그 면까지의 거리를 더한 것입니다.",
  "Depth of two OBBs": "두 OBB의 깊이",
  "How far, and which way, must the second box move to clear the first?":
    "둘째 상자는 첫째 상자에서 벗어나려면 어느 쪽으로 얼마나 움직여야 하나요?",
  "Of the 15 axes, keep the one on which the shadows overlap least.":
    "축 15개 가운데 그림자가 가장 적게 겹치는 것을 남기세요.",
  "Overlaps on different axes compare only if each axis has length 1.":
    "서로 다른 축의 겹침은 축의 길이가 모두 1일 때만 비교할 수 있습니다.",
  "Turn each axis to point from a's centre towards b's. The overlap is then a's far end less b's near end, even where one shadow holds the other.":
    "각 축이 a의 중심에서 b의 중심을 향하게 하세요. 그러면 겹침은 a의 먼 끝에서 b의 가까운 끝을 뺀 것입니다. 한 그림자가 다른 것을 품어도 그렇습니다.",
  "Sweep a sphere": "구 스윕",
  "The first sphere slides by move. At what share of that does it first touch the second, and with what normal?":
    "첫째 구가 move만큼 미끄러집니다. 그 가운데 얼마만큼 가서 둘째 구에 처음 닿고, 법선은 무엇인가요?",
  "If they meet at the start, the time is 0.": "처음부터 만나면 시각은 0입니다.",
  "Shrink a to its centre, and grow b by that radius. The move is now a ray at a sphere.":
    "a를 중심으로 줄이고 b를 그 반지름만큼 키우세요. 이제 이동은 구에 쏜 반직선입니다.",
  "The time is that distance over the length of the move, and above 1 it is a miss. The normal joins the centres at that time.":
    "시각은 그 거리를 이동의 길이로 나눈 것이고, 1보다 크면 빗나감입니다. 법선은 그 시각의 두 중심을 잇습니다.",
};
