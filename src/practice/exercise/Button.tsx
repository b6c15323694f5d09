import type { ComponentProps, ReactNode } from "react";
import type { Message, Values } from "../../messages/Message.ts";

interface ButtonProps extends ComponentProps<"button"> {
  message: Message;
  values?: Values;
}

export const Button = ({ message, values, ...rest }: ButtonProps): ReactNode => (
  <button type="button" className="tangency-button" {...message.language} {...rest}>
    {message.text(values)}
  </button>
);
