import { ko as common } from "../../kit/ko.ts";

export const ko = {
  ...common,
  "A bullet is before a thin wall in one frame, and beyond it in the next.":
    "총알이 한 프레임에는 얇은 벽 앞에, 다음 프레임에는 그 너머에 있습니다.",
  bullet: "총알",
  "Frame rate": "프레임률",
  "A slow bullet takes steps too short to cross the wall unseen.":
    "느린 총알은 걸음이 짧아 들키지 않고 벽을 넘을 수 없습니다.",
  "A fast bullet happens to end a frame in the wall.": "빠른 총알이 우연히 벽 안에서 프레임을 마칩니다.",
  "At four times the frame rate, a faster bullet still passes through.":
    "프레임률이 네 배여도 더 빠른 총알은 뚫고 지나갑니다.",
  "The same bullet is swept along each step, and stops at the wall.":
    "같은 총알을 걸음마다 스윕하면 벽에서 멈춥니다.",
  "Sweep each step": "걸음마다 스윕",
  "A bullet that a high frame rate catches, to be slipped through the wall.":
    "높은 프레임률에 걸리지만 벽을 빠져나가게 해야 하는 총알.",
  "At a frame rate of 240, get the bullet through the wall with a speed of 150 or less.":
    "프레임률 240에서 속력 150 이하로 총알이 벽을 지나가게 하세요.",
  "Any step longer than the zone gets through from some start. That is why the bug comes and goes.":
    "구역보다 긴 걸음은 어떤 시작점에서는 빠져나갑니다. 그래서 이 버그는 나타났다 사라집니다.",
  "The sweep of frame {0} meets the wall at t = {1} of its step.":
    "{0}번 프레임의 스윕이 걸음의 t = {1}에서 벽과 만납니다.",
  "Frame {0} ends in the wall.": "{0}번 프레임이 벽 안에서 끝납니다.",
  "After {0} frames it has not reached the wall.": "{0} 프레임이 지나도 벽에 이르지 못했습니다.",
  "Each step is {0}. The dashed zone is {1} wide.": "한 걸음은 {0}입니다. 점선 구역의 너비는 {1}입니다.",
  "The bullet starts in the wall.": "총알이 벽 안에서 시작합니다.",
  "Its path meets the wall, but no frame ends there.":
    "경로는 벽과 만나지만 거기서 끝나는 프레임이 없습니다.",
  "On its way": "가는 중",
  Clear: "막힘 없음",
  "Its path does not meet the wall.": "경로가 벽과 만나지 않습니다.",
  "Keep the frame rate at 240.": "프레임률은 240으로 두세요.",
  "That is faster than 150.": "150보다 빠릅니다.",
  "Aim squarely at the wall.": "벽을 똑바로 겨누세요.",
  "No step this short can cross the zone.": "이렇게 짧은 걸음으로는 구역을 건널 수 없습니다.",
  "The step is long enough. Now no frame must end in the zone.":
    "걸음은 충분히 깁니다. 이제 구역 안에서 끝나는 프레임이 없어야 합니다.",
};
