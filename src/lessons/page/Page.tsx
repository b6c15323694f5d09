import {
  createContext,
  startTransition,
  Suspense,
  use,
  useMemo,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ElementType,
  type ReactNode,
} from "react";
import { messageOf } from "../../drawing/problems.ts";
import { Retry } from "../../figure/Boundary.tsx";
import { IntersectionProvider } from "../../scene/IntersectionProvider.tsx";
import { ShapeName } from "../../shapes/ShapeName.tsx";
import { loadedNow, loadOnce } from "../../state/onDemand.ts";
import { CATALOGUE } from "../catalogue.generated.ts";
import { KnownLesson } from "../Lesson.tsx";
import { Listing, Program } from "./Listing.tsx";
import { CodeOrMaths } from "./Maths.tsx";
import { PAGES } from "./pages.generated.ts";
import { preloadPages } from "./preload.ts";
import type { CaseProps, Prose } from "./types.ts";

/** `href` is `lesson:NAME`, `exercise:NAME`, or `course:NAME` for another page of the course. */
export type Link = ComponentType<{ href: string; children: ReactNode }>;

interface PageProps {
  name: string;
  /** The host's own components. They must keep their identity, or the figures start afresh. */
  parts: { a: Link } & Readonly<Record<string, ElementType>>;
}

export const PageName = createContext("");

/** A browser's translation replaces text that a figure must go on changing, so it is kept out. */
export function Case({ preset, shared }: CaseProps): ReactNode {
  const name = use(PageName);
  return (
    <div className="tangency-page-figure" translate="no">
      <KnownLesson name={name} entry={CATALOGUE[name]!} preset={preset} shared={shared} />
    </div>
  );
}

/** All that a page puts in a <pre> is display maths. */
const Bare = ({ children }: { children: ReactNode }): ReactNode => children;

const PARTS = { Case, IntersectionProvider, Listing, Program, ShapeName, code: CodeOrMaths, pre: Bare };

type Outcome = { Prose: Prose; error?: undefined } | { Prose?: undefined; error: unknown };
type Loading = Outcome | Promise<Outcome>;

function Body({
  name,
  parts,
  loading,
  retry,
}: PageProps & { loading: Loading; retry: () => void }): ReactNode {
  const components = useMemo(() => ({ ...PARTS, ...parts }), [parts]);
  const { Prose, error } = loading instanceof Promise ? use(loading) : loading;
  if (!Prose)
    return <Retry onRetry={retry}>{`The lesson "${name}" could not be loaded: ${messageOf(error)}`}</Retry>;
  const names = Object.keys(CATALOGUE);
  const next = names[names.indexOf(name) + 1];
  return (
    <>
      <Prose components={components} />
      <p className="tangency-page-next">
        Next:{" "}
        <parts.a href={next ? `lesson:${next}` : "course:in-your-engine"}>
          {next ? CATALOGUE[next]!.title : "In your engine"}
        </parts.a>
      </p>
    </>
  );
}

/** Kept apart from any component, since a hydration that has to wait starts again with no state. */
const loadings = new Map<string, Loading>();

function load(name: string): Loading {
  const page = PAGES[name]!;
  if (!loadings.has(name))
    loadings.set(name, loadedNow(page) ?? loadOnce(page).catch((error: unknown) => ({ error })));
  return loadings.get(name)!;
}

const never = (): (() => void) => () => {};

/** A lesson's prose and figures. It suspends while they load, so that a server's HTML stays until then. */
export function Page({ name, parts }: PageProps): ReactNode {
  preloadPages();
  const [loading, setLoading] = useState(() => load(name));
  // A server that streams would send a large <Suspense> hidden, for a script to show.
  const [isFromServer] = useState(
    useSyncExternalStore(
      never,
      () => false,
      () => true,
    ),
  );
  function retry(): void {
    loadings.delete(name);
    startTransition(() => setLoading(load(name)));
  }
  const body = <Body name={name} parts={parts} loading={loading} retry={retry} />;
  return (
    <article className="tangency-page" lang="en" dir="ltr">
      <PageName value={name}>
        <IntersectionProvider>
          {isFromServer ? body : <Suspense fallback={<h1>{CATALOGUE[name]!.title}</h1>}>{body}</Suspense>}
        </IntersectionProvider>
      </PageName>
    </article>
  );
}
