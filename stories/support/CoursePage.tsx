import { HeadersMdx, Source } from "@storybook/addon-docs/blocks";
import { use, useState, type ComponentType, type ReactNode } from "react";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { Listing, Program } from "../../src/lessons/page/Listing.tsx";
import { Case, Page, PageName, type Link } from "../../src/lessons/page/Page.tsx";
import type { CaseProps } from "../../src/lessons/page/types.ts";
import { useLoaded } from "../../src/state/useLoaded.ts";
import { CourseLink } from "./progress.tsx";
import { caseCode } from "./showCode.ts";

const PageLink: Link = ({ href, children }) => {
  const [sort, name] = href.split(":");
  return (
    <CourseLink href={sort === "exercise" ? `?path=/story/exercises--${name}` : `?path=/docs/${name}--docs`}>
      {children}
    </CourseLink>
  );
};

/** What stands under a page's figure. The figure is not its story, whose drags would belie the text. */
export function Underneath({ story, code }: { story: string; code: (() => string) | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="prose-underneath">
      <CourseLink href={`?path=/story/${story}`}>Open with sliders</CourseLink>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Show code</summary>
        <div translate="no">{isOpen && code && <Source language="tsx" code={code()} />}</div>
      </details>
    </div>
  );
}

function PageCase(props: CaseProps): ReactNode {
  const name = use(PageName);
  const lesson = useLoaded(CATALOGUE[name]!.load).value?.lesson;
  return (
    <>
      <div className="tangency-page-figure sb-unstyled">
        <Case {...props} />
      </div>
      <Underneath
        story={`${name}--${props.preset}`}
        code={lesson && (() => caseCode(name, lesson, props.preset))}
      />
    </>
  );
}

/** Keeps Storybook's type for prose out of code. */
const unstyled = <P extends object>(Part: ComponentType<P>): ComponentType<P> =>
  function Unstyled(props) {
    return (
      <div className="sb-unstyled">
        <Part {...props} />
      </div>
    );
  };

const PARTS = {
  ...HeadersMdx,
  a: PageLink,
  Case: PageCase,
  Listing: unstyled(Listing),
  Program: unstyled(Program),
};

/** A lesson's page in the course. Printing this frame leaves the sidebar out. */
export function CoursePage({ name }: { name: string }): ReactNode {
  return (
    <>
      <button type="button" className="prose-print" onClick={() => print()}>
        Print this lesson
      </button>
      <Page name={name} parts={PARTS} />
    </>
  );
}
