/** It filters nothing, since an iPad greys out types that it does not know. */
export const pickFiles = (multiple: boolean): Promise<File[]> => pick({ multiple });

/** Every file in it, however deep. A tablet that cannot pick folders picks many files. */
export const pickFolder = (): Promise<File[]> => pick({ multiple: true, webkitdirectory: true });

function pick(options: Partial<HTMLInputElement>): Promise<File[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', hidden: true }, options);
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    input.click();
  });
}
