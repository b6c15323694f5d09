import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "After one pass in the first frame, no level of a tower holds the weight above it.":
    "첫 프레임에서 한 번만 반복하면, 탑의 어느 층도 위의 무게를 받치지 못합니다.",
  Slop: "허용 겹침",
  "Warm starting": "웜 스타트",
  "Top mass": "맨 위 질량",
  "With four passes from nothing in each frame, the tower sinks into itself.":
    "프레임마다 처음부터 네 번 반복하면 탑이 스스로 파고들며 가라앉습니다.",
  "With warm starting, the same four passes hold the tower up.":
    "웜 스타트를 쓰면 같은 네 번의 반복으로 탑이 섭니다.",
  "With no slop, contacts come and go, and the tower jitters.":
    "허용 겹침이 없으면 접촉이 생겼다 없어졌다 하며 탑이 떨립니다.",
  "A tower whose top box is ten times as heavy as the others.": "맨 위 상자가 다른 상자보다 열 배 무거운 탑.",
  "The top box weighs as much as ten. Make the tower stand with at most 8 passes.":
    "맨 위 상자는 열 개만큼 무겁습니다. 8번 이하의 반복으로 탑을 세우세요.",
  "A light box hands on only a little of a heavy one's weight in each pass. That is why engines ask for masses that are alike.":
    "가벼운 상자는 한 번의 반복에서 무거운 상자의 무게를 조금밖에 전하지 못합니다. 그래서 엔진은 질량을 비슷하게 하라고 합니다.",
  "{0} of {1}": "{0} / {1}",
  "top box's height, ±0.1": "맨 위 상자의 높이, ±0.1",
  "weight held": "받치는 무게",
  "In the third second the top box still reaches a speed of {0}.":
    "3초째에도 맨 위 상자의 속력이 {0}에 이릅니다.",
  "After three seconds the top box is {0} lower, and {1} to one side.":
    "3초 뒤 맨 위 상자는 {0}만큼 내려가고 {1}만큼 옆으로 가 있습니다.",
  Falls: "무너짐",
  "Within three seconds the top box is down.": "3초 안에 맨 위 상자가 떨어집니다.",
  Jitters: "떨림",
  Sinks: "가라앉음",
  Creeps: "밀려남",
  Stands: "서 있음",
  "Keep the top mass at 10.": "맨 위 질량을 10으로 두세요.",
  "That is more than 8 passes.": "반복이 8번보다 많습니다.",
  "It does not stand still yet.": "아직 가만히 서 있지 않습니다.",
};
