import { nothing, render, type TemplateResult } from 'lit';
import { focusedElement } from '../../components/kit/focus.ts';

/** A place over the stage that shows one thing at a time. */
export class Layer {
  private readonly place = document.body.appendChild(document.createElement('div'));
  private opener?: HTMLElement;
  isShown = false;

  /** `covered` is what a full screen hides, and so takes out of reach. */
  constructor(private readonly covered?: HTMLElement) {}

  show(content: TemplateResult): void {
    this.set(content);
  }

  readonly hide = (): void => this.set(nothing);

  private set(content: TemplateResult | typeof nothing): void {
    const { covered, isShown: wasShown } = this;
    this.isShown = content !== nothing;
    if (!wasShown) this.opener = focusedElement();
    render(content, this.place);
    if (!covered) return;
    covered.inert = this.isShown;
    covered.style.visibility = this.isShown ? 'hidden' : '';
    if (wasShown && !this.isShown) this.opener?.focus();
  }
}
