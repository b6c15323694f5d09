export const ko = {
  "Two planes that cross in a line.": "한 직선에서 만나는 두 평면.",
  "Two parallel planes, 1.5 apart.": "1.5만큼 떨어진 평행한 두 평면.",
  "One plane written in two ways, with opposite normals.": "법선을 반대로 하여 두 가지로 적은 한 평면.",
  "Two planes with the same d and opposite normals, on either side of the origin.":
    "d가 같고 법선이 반대여서 원점 양쪽에 있는 두 평면.",
  "Two crossing planes, whose line is to be sent far away.": "교선을 멀리 보내야 하는 두 평면.",
  "Keep both planes within 2 of the origin, but make them cross in a line that is more than 10 from it.":
    "두 평면을 원점에서 2 이내로 두면서, 교선은 원점에서 10보다 멀어지게 하세요.",
  "They look parallel here, and still they cross. Halve the angle and the line is about twice as far.":
    "여기서는 평행해 보여도 만납니다. 각을 반으로 줄이면 교선은 두 배쯤 멀어집니다.",
  "The line is {0} from the origin.": "교선은 원점에서 {0}만큼 떨어져 있습니다.",
  "A plane is more than 2 from the origin.": "원점에서 2보다 먼 평면이 있습니다.",
  "They are parallel, so there is no line. Tilt one a little.":
    "평행해서 교선이 없습니다. 하나를 조금 기울이세요.",
};
