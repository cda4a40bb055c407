import { showToast, type Toast } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';

/** Toasts about the story on stage, which never follow the child to another. */
export function stageToasts({ left }: Pick<Editor, 'left'>) {
  let hideLast: (() => void) | undefined;
  const hide = () => hideLast?.();
  left.listen(hide);
  return { show: (toast: Toast) => void (hideLast = showToast(toast)), hide };
}
