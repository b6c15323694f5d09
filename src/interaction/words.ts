import { Message } from "../messages/Message.ts";
import { section, type Spoken } from "../messages/section.ts";

/** What handles and number fields say. {name} is the shape's. */
export const EDITING = section("editing", {
  handles: {
    move: "Move {name}",
    moveStart: "Move the start of {name}",
    moveEnd: "Move the end of {name}",
    moveCorner: "Move corner {part} of {name}",
    movePoint: "Move point {part} of {name}",
    resize: "Resize {name}",
    resizeSide: "Resize the {part} side of {name}",
    turn: "Turn {name}",
    aim: "Aim {name}",
  },
  help: "Drag it, or use the arrow keys, Page Up and Page Down. Shift takes larger steps.",
  fields: {
    points: "points",
    position: "position",
    start: "start",
    end: "end",
    origin: "origin",
    direction: "direction",
    normal: "normal",
    distance: "distance",
    center: "center",
    radius: "radius",
    halfSize: "halfSize",
    min: "min",
    max: "max",
    rotation: "rotation",
  },
  point: "point {number}",
  inRadians: "{field} (rad)",
  number: "{name} {field}",
  coordinate: "{name} {field} {axis}",
  refusals: {
    notNumber: "“{text}” is not a number.",
    comma: "“{text}” is not a number: use a point for decimals.",
    negative: "{field} must not be negative.",
    zero: "{field} must not be zero.",
    huge: "{field} must be within ±1e15.",
    reversed: "min must not be above max.",
    change: "The change to {name} was refused: {reason}",
  },
});

export type EditingWords = Spoken<typeof EDITING.english>;

/** What to call a shape's field. A triangle's corners are letters in any language. */
export const fieldMessage = (field: string, { fields }: EditingWords): Message =>
  Object.hasOwn(fields, field) ? fields[field as keyof typeof fields] : new Message(field, {});
