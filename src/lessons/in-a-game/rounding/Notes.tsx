import type { ReactNode } from "react";
import { Dials, type LessonStateProps } from "../../frame/index.ts";
import { TEST_NAMES, TESTS } from "./tests.ts";
import { formatPower, mistakes, SAMPLES, settingOf, SIZES } from "./trial.ts";

export function Notes(props: LessonStateProps): ReactNode {
  const { say } = props.scene;
  const setting = settingOf(props.scene);
  return (
    <>
      <Dials {...props} />
      <table className="tangency-scales">
        <caption>
          {say`Wrong answers out of ${SAMPLES.length}, with ε = ${formatPower(setting.epsilon)}`}
        </caption>
        <thead>
          <tr>
            <th scope="col">{say`Size`}</th>
            {SIZES.map((size) => (
              <th key={size} scope="col" data-shown={size === setting.size}>
                {formatPower(size)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TESTS.map((test) => (
            <tr key={test}>
              <th scope="row">{TEST_NAMES[test]}</th>
              {SIZES.map((size) => {
                const wrong = mistakes(test, { ...setting, size }).length;
                return (
                  <td key={size} data-wrong={wrong > 0} data-shown={size === setting.size}>
                    {wrong}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
