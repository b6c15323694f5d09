export const ko = {
  "Three tests judge 45 points in a triangle's plane and 5 above it. At size 1, a comparison with zero rejects many that are in it.":
    "세 판정이 삼각형의 평면 안의 점 45개와 그 위의 점 5개를 가립니다. 크기 1에서 0과 비교하면 평면 안의 점을 많이 버립니다.",
  "Size, 10ⁿ": "크기, 10ⁿ",
  "Distance, ×10ⁿ": "거리, ×10ⁿ",
  "Three tests judge 45 points in a triangle's plane and 5 above it. On a tiny triangle, a fixed epsilon accepts those above it.":
    "세 판정이 삼각형의 평면 안의 점 45개와 그 위의 점 5개를 가립니다. 아주 작은 삼각형에서 고정 엡실론은 위의 점까지 받아들입니다.",
  "Three tests judge 45 points in a triangle's plane and 5 above it. On a huge triangle, a fixed epsilon rejects many that are in it.":
    "세 판정이 삼각형의 평면 안의 점 45개와 그 위의 점 5개를 가립니다. 아주 큰 삼각형에서 고정 엡실론은 평면 안의 점을 많이 버립니다.",
  "Three tests judge 45 points in a triangle's plane and 5 above it. Far from the origin, a fixed epsilon fails on a triangle of size 1.":
    "세 판정이 삼각형의 평면 안의 점 45개와 그 위의 점 5개를 가립니다. 원점에서 멀면 고정 엡실론은 크기 1인 삼각형에서도 틀립니다.",
  "Three tests judge 45 points in a triangle's plane and 5 above it. The fixed epsilon is to be tuned, and then broken.":
    "세 판정이 삼각형의 평면 안의 점 45개와 그 위의 점 5개를 가립니다. 고정 엡실론을 맞춘 뒤 깨뜨려야 합니다.",
  "Tune ε to make no mistake at any size from 10⁻³ to 10⁹. Then find a size at which that ε fails.":
    "10⁻³부터 10⁹까지 어느 크기에서도 틀리지 않게 ε을 맞추세요. 그다음 그 ε이 틀리는 크기를 찾으세요.",
  "Tuning ε only slides its window of about 16 powers of ten. A relative tolerance moves with the scene.":
    "ε을 맞추는 것은 약 16자릿수 너비의 창을 옮길 뿐입니다. 상대 허용 오차는 장면을 따라 움직입니다.",
  "{0} wrong": "{0}개 틀림",
  "all right": "모두 맞음",
  "Wrong answers out of {0}, with ε = {1}": "ε = {1}일 때 {0}개 가운데 틀린 답",
  Size: "크기",
  "At size {0}, it accepts points off the plane.": "크기 {0}에서는 평면 밖의 점을 받아들입니다.",
  "Coordinates near {0} round by more than ε.": "{0} 근처의 좌표는 ε보다 크게 반올림됩니다.",
  "With coordinates near {0} it makes no mistake, and s = 0 makes {1}.":
    "좌표가 {0} 근처일 때 틀리지 않고, s = 0은 {1}번 틀립니다.",
  "This ε makes mistakes at size {0}.": "이 ε은 크기 {0}에서 틀립니다.",
  "Too far out": "너무 멂",
  "Here even τL is taller than the stalks.": "여기서는 τL조차 줄기보다 높습니다.",
  "Epsilon too large": "엡실론이 너무 큼",
  "Epsilon too small": "엡실론이 너무 작음",
  "Epsilon holds": "엡실론이 맞음",
  "That ε holds across the range. Now change the size.":
    "그 ε은 범위 전체에서 맞습니다. 이제 크기를 바꾸세요.",
};
