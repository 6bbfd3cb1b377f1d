import { Fragment, type VNode } from 'preact';
import type { UiState } from '../state';
import { formatTime } from '../text';
import './ending.css';
import { MedalBadge } from './medal';

function Credits({ credits }: { credits: Readonly<Record<string, string>> }): VNode {
  return (
    <dl class="credits" aria-label="Credits">
      {Object.entries(credits).map(([heading, names]) => (
        <Fragment key={heading}>
          <dt>{heading}</dt>
          <dd>
            {names.split(' ').map((word, index) => (
              <Fragment key={index}>
                <span>{word}</span>{' '}
              </Fragment>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Round the last chapter's won screen: a last line, the whole journey, and the credits. */
export function Ending({ state: { chapters, campaign, ending } }: { state: UiState }): VNode {
  const standings = campaign.standings.filter(({ id }) => chapters.some((chapter) => chapter.id === id));
  const total = standings.reduce((sum, { best }) => sum + (best?.seconds ?? NaN), 0);
  return (
    <>
      <header class="the-end">
        <h1>The End</h1>
        {ending?.line && <p>{ending.line}</p>}
      </header>
      <div class="ending-cards" role="group" aria-label="Times and credits" tabIndex={0}>
        <table class="journey" aria-label="Best times">
          <tbody>
            {standings.map(({ id, best, finished }) => (
              <tr key={id}>
                <th scope="row">{chapters.find((chapter) => chapter.id === id)?.name}</th>
                <td>
                  {best
                    ? formatTime(best.seconds) + (best.isFormer ? ' (old course)' : '')
                    : finished
                      ? 'Finished'
                      : 'Not finished'}
                </td>
                <td>{best?.medal && <MedalBadge medal={best.medal} />}</td>
              </tr>
            ))}
          </tbody>
          {total > 0 && (
            <tfoot>
              <tr>
                <th scope="row">{ending?.total ?? 'Total'}</th>
                <td>{formatTime(total)}</td>
                <td />
              </tr>
            </tfoot>
          )}
        </table>
        {ending?.credits && <Credits credits={ending.credits} />}
      </div>
    </>
  );
}
