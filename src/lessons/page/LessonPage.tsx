"use client";
import { createContext, use, type ReactNode } from "react";
import { CATALOGUE } from "../catalogue.generated.ts";
import { Lesson } from "../Lesson.tsx";
import { Page, type Link } from "./Page.tsx";

export interface LessonPageProps {
  /** The lesson, such as `"obb-obb"`. */
  name: string;
  /** The address of another lesson. Where it gives none, a link is plain text. */
  href?: (name: string) => string | null | undefined;
}

const Address = createContext<LessonPageProps["href"]>(undefined);

const HostLink: Link = ({ href, children }) => {
  const [sort, name] = href.split(":");
  const address = sort === "lesson" && use(Address)?.(name!);
  return address ? <a href={address}>{children}</a> : <span>{children}</span>;
};

const PARTS = { a: HostLink };

/** A whole lesson: prose, maths, figures and challenge. Only that lesson is loaded. */
export function LessonPage({ name, href }: LessonPageProps): ReactNode {
  // That lists the known ones.
  if (!Object.hasOwn(CATALOGUE, name)) return <Lesson name={name} />;
  return (
    <Address value={href}>
      <Page key={name} name={name} parts={PARTS} />
    </Address>
  );
}
