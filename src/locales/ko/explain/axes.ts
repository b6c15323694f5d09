export const intervals = {
  bounds: {
    title: "여섯 구간",
    sentence:
      "AABB는 *x*, *y*, *z* 각 축의 구간 하나씩으로 이루어집니다. 그래서 {A}과(와) {B}은(는) 세 축 모두에서 구간이 만날 때만 만납니다.",
  },
  verdict: {
    title: "판정",
    apart:
      "{axes} 축에서 구간 사이에 틈이 있습니다. 틈은 하나면 충분하므로 {A}과(와) {B}은(는) [떨어져 있습니다].",
    touching:
      "어느 축에도 틈이 없고, {axes} 축에서는 구간의 끝만 맞닿습니다. {A}과(와) {B}은(는) [딱 맞닿습니다].",
    overlapping:
      "세 축 모두에서 구간이 겹치므로 {A}과(와) {B}은(는) [겹칩니다]. 가장 작은 겹침인 {axes} 축의 {depth}이(가) 가장 짧은 탈출 거리입니다.",
  },
};

export const shadows = {
  apart:
    "그림자 사이에 {gap}만큼 틈이 있습니다. 그 틈에 평면이 들어가므로 {A}과(와) {B}은(는) [떨어져 있습니다].",
  touching: "그림자가 딱 맞닿습니다. 틈이 아니므로 이 축은 둘을 가르지 못합니다.",
  nested:
    "한 그림자가 다른 그림자 안에 있어, 떼어 놓으려면 {depth}만큼 밀어야 합니다. 여기에는 틈이 없습니다.",
  overlapping:
    "그림자가 {depth}만큼 겹칩니다. 다른 축이 둘을 가를 수도 있으므로 이것만으로는 알 수 없습니다.",
};

export const separatingAxes = {
  candidates: {
    title: "확인할 축 {count}개",
    general:
      "{A}과(와) {B}이(가) 떨어져 있다면 어떤 축에서는 그림자가 갈라집니다. 각 면의 법선, 그리고 양쪽 모서리끼리의 외적만 확인하면 충분합니다.",
    coplanar:
      "두 삼각형이 한 평면에 있어 두 법선과 변끼리의 외적 아홉 개가 모두 같은 방향입니다. 그 평면 안에서 각 변의 법선을 추가합니다.",
  },
  groups: {
    faces: "{shape}의 면",
    edgePairs: "{A}의 모서리 × {B}의 모서리",
    inPlane: "평면 안: {shape}의 변",
  },
  numberedEdge: "변 {edge}",
  worldAxis: "{axis} 축을 봅니다.",
  boxFace: "{shape}의 {axis} 면의 법선을 봅니다.",
  triangleFace: {
    title: "법선",
    found: "{shape}의 법선을 봅니다.",
    collinear:
      "{shape}의 꼭짓점이 한 직선 위에 있어 법선이 없습니다. 이 경우는 다른 축들이 맡으므로 건너뜁니다.",
  },
  edgePair: {
    found: "{A}의 모서리 {edgeA}과(와) {B}의 모서리 {edgeB}을(를) 외적한 축을 봅니다.",
    parallel:
      "{A}의 모서리 {edgeA}은(는) {B}의 모서리 {edgeB}과(와) 평행합니다. 외적이 영벡터여서 방향이 없고, 이 경우는 다른 축들이 맡으므로 건너뜁니다.",
  },
  edgeInPlane: {
    found: "공통 평면 안에서 {shape}의 변 {edge}의 법선을 봅니다.",
    noLength:
      "{shape}의 변 {edge}은(는) 길이가 없어 법선도 없습니다. 이 경우는 다른 축들이 맡으므로 건너뜁니다.",
  },
  verdict: {
    title: "판정",
    apart:
      "축 {count}개 가운데 {gaps}개에서 그림자가 갈라집니다. 하나면 충분하므로 {A}과(와) {B}은(는) [떨어져 있습니다]. 실제 판정은 첫 틈에서 멈춥니다.",
    touching:
      "어느 축에도 틈이 없으므로 {A}과(와) {B}은(는) 만납니다. 한 축에서는 그림자의 끝만 만나므로 둘은 [딱 맞닿습니다].",
    overlapping:
      "어느 축에도 틈이 없으므로 {A}과(와) {B}은(는) [겹칩니다]. 가장 작은 겹침이 가장 짧은 탈출 거리입니다. 그 축을 따라 {B}을(를) {depth}만큼 옮기면 됩니다.",
    coplanar: "평면 안에서도, 평면에 수직으로도 틈이 있는 축이 없으므로 {A}과(와) {B}은(는) [만납니다].",
  },
};
