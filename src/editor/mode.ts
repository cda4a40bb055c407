export type Mode = 'edit' | 'direct' | 'play';
