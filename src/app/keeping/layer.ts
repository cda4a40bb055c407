import { nothing, render, type TemplateResult } from 'lit';

/** A place over the stage that shows one thing at a time. */
export class Layer {
  private readonly place = document.body.appendChild(document.createElement('div'));
  isShown = false;

  /** `covered` is what a full screen hides, and so takes out of reach. */
  constructor(private readonly covered?: HTMLElement) {}

  show(content: TemplateResult): void {
    this.set(content);
  }

  readonly hide = (): void => this.set(nothing);

  private set(content: TemplateResult | typeof nothing): void {
    this.isShown = content !== nothing;
    if (this.covered) this.covered.inert = this.isShown;
    render(content, this.place);
  }
}
