export const flat = {
  footnote: "풀이 단계에서는 셋째 방향을 생략합니다.",
  titles: {
    intervals: "두 구간",
    "separating-axes": "변의 법선",
    "closest-on-triangle": "먼저 가중치, 다음은 가장 가까운 점",
    "barycentric-hit": "끝점과 변",
    "sides-of-plane": "직선의 양쪽",
  },
  names: {
    alone: {
      hull: "다각형",
      plane: "직선",
      sphere: "원",
      aabb: "직사각형",
      obb: "직사각형",
    },
    lettered: {
      hull: "다각형 {letter}",
      plane: "직선 {letter}",
      sphere: "원 {letter}",
      aabb: "직사각형 {letter}",
      obb: "직사각형 {letter}",
    },
  },
  labels: {
    faceNormals: "변의 법선",
  },
  closestOnBox: {
    bounds: {
      title: "두 범위",
      sentence:
        "{B}은(는) 두 축 각각에서 범위 하나를 차지합니다. 중심에서 절반 크기를 뺀 값부터 더한 값까지입니다.",
    },
    frame: {
      point: "{B}의 중심에서 상자의 두 축을 따라 {A}의 위치를 잽니다. 이 좌표계에서 상자는 AABB입니다.",
      sphere: "{B}의 중심에서 상자의 두 축을 따라 {A}의 중심 위치를 잽니다. 이 좌표계에서 상자는 AABB입니다.",
    },
    clamp: {
      onEdge: "좌표 하나가 바뀌므로 가장 가까운 점은 변 위에 있습니다.",
      onCorner: "두 좌표가 모두 바뀌므로 가장 가까운 점은 꼭짓점입니다.",
    },
  },
  crossedNormals: {
    cross: {
      sentence:
        "{A}과(와) {B}의 법선을 외적합니다. 2차원에서 그 결과 *u*는 숫자 하나이며, 둘 사이 각의 사인입니다.",
    },
    parallel: {
      crossing:
        "*u*가 0이 아니므로 {A}과(와) {B}은(는) 평행하지 않습니다. 직선에는 끝이 없으므로 둘은 한 점에서 [만납니다].",
      parallel:
        "*u*가 0이므로 {A}과(와) {B}은(는) 평행합니다. 그래도 같은 직선일 수 있으므로 아직 단정할 수 없습니다.",
    },
    compare: {
      apart: "같은 법선으로 재면 두 직선의 *d*가 다르므로 둘은 [만나지 않습니다].",
      same: "같은 법선으로 재면 두 직선의 *d*가 같으므로 둘은 [같은 직선입니다].",
    },
  },
  slabs: {
    frame: {
      sentence:
        "{A}의 시작점 *o*와 방향 *u*를 {B}의 중심과 축을 기준으로 나타냅니다. 여기서 상자는 각각 −*h*부터 *h*까지인 슬랩 두 개입니다.",
    },
    offset: {
      sentence:
        "{A}의 시작점 *o*를 {B}의 중심에서 잽니다. 상자는 축마다 −*h*부터 *h*까지인 슬랩 두 개가 겹치는 곳입니다.",
    },
    compare: {
      title: "두 슬랩 모두",
      overlapping:
        "마지막 진입이 첫 이탈보다 먼저입니다. 그 사이에 {A}은(는) 두 슬랩 안에 동시에 있으므로 {B}을(를) [맞힙니다].",
      inside:
        "*t* = 0에서 {A}은(는) 이미 두 슬랩 안에 있습니다. {B} 안에서 출발하며, 이것도 [맞힌 것으로 칩니다].",
      apart:
        "첫 이탈이 마지막 진입보다 먼저입니다. {A}은(는) 두 슬랩 안에 동시에 있는 때가 없으므로 {B}을(를) [빗나갑니다].",
    },
  },
  triangleNormal: {
    title: "삼각형의 넓이",
    collinear: "{B}의 꼭짓점이 한 직선 위에 있어 외적이 0입니다. 내부는 없고 변만 있습니다.",
  },
  barycentric: {
    areas: {
      point: "{A}을(를) *p*라고 합시다.",
      centre: "{A}의 중심을 *p*라고 합시다.",
      noneNegative:
        "*p*를 {B}의 각 변과 잇습니다. 전체와 반대 방향으로 도는 부분 삼각형이 없으므로 음수인 넓이도 없습니다.",
      someNegative:
        "*p*를 {B}의 각 변과 잇습니다. 전체와 반대 방향으로 도는 부분 삼각형은 뒤집힌 것이며, 그 넓이는 음수로 칩니다.",
    },
  },
  intervals: {
    bounds: {
      title: "네 구간",
      sentence:
        "AABB는 두 축 각각의 구간 하나씩으로 이루어집니다. 그래서 {A}과(와) {B}은(는) 두 축 모두에서 구간이 만날 때만 만납니다.",
    },
    verdict: {
      overlapping:
        "두 축 모두에서 구간이 겹치므로 {A}과(와) {B}은(는) [겹칩니다]. 가장 작은 겹침인 {axes} 축의 {depth}이(가) 가장 짧은 탈출 거리입니다.",
    },
  },
  shadows: {
    apart:
      "그림자 사이에 {gap}만큼 틈이 있습니다. 그 틈에 직선이 들어가므로 {A}과(와) {B}은(는) [떨어져 있습니다].",
  },
  separatingAxes: {
    candidates: {
      general:
        "{A}과(와) {B}이(가) 떨어져 있다면 어떤 축에서는 그림자가 갈라집니다. 각 변의 법선만 확인하면 충분하며, 평행한 변은 법선이 같습니다.",
    },
    groups: {
      faces: "{shape}의 변",
      inPlane: "{shape}의 변",
    },
    boxFace: "{shape}의 {axis} 축, 곧 두 변의 법선을 봅니다.",
    edgeInPlane: {
      found: "{shape}의 변 {edge}의 법선을 봅니다.",
    },
  },
  epa: {
    widen: { sentence: "EPA는 삼각형에서 시작합니다. 삼각형이 될 때까지 옆쪽의 지지점을 더합니다." },
    expand: {
      title: "가장 가까운 변 밀어내기 ({round})",
      sentence:
        "안쪽 다각형에서 가장 가까운 변은 원점에서 *h* = {height}만큼 떨어져 있습니다. 그 법선 *n@β* 방향으로 A − B는 {w}까지 더 뻗어 있습니다. 이 변을 그 점에서 만나는 두 변으로 바꿉니다.",
    },
    wayOut: {
      noRadius:
        "가장 가까운 변을 더 밀어낼 수 없습니다. 이 변은 A − B의 둘레에 있습니다. {B}을(를) 화살표를 따라 {depth}만큼 옮기는 것이 {A}에서 떼어 내는 가장 짧은 길입니다.",
      withRadius:
        "가장 가까운 변을 더 밀어낼 수 없습니다. 이 변은 A − B의 둘레에 있습니다. 반지름을 더합니다. {B}을(를) 화살표를 따라 {depth}만큼 옮기는 것이 {A}에서 떼어 내는 가장 짧은 길입니다.",
      touching: "원점이 바로 A − B의 둘레에 있으므로 {A}과(와) {B}은(는) [딱 맞닿습니다].",
    },
  },
};
