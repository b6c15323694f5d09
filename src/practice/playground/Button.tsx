import type { ComponentProps, ReactNode } from "react";

/** While `disabled` it keeps the focus, which the last Undo would otherwise throw away. */
export function Button({ disabled, onClick, ...rest }: ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      className="tangency-button"
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...rest}
    />
  );
}
