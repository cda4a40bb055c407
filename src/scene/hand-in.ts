/** What a story carries on its way to the teacher and back. The child's own story holds neither. */

export interface HandInStamp {
  /** Stands for the child, and holds no name. */
  readonly by: string;
  /** The id of the story on the child's tablet. */
  readonly work: string;
  /** By the child's clock, but always later than their last hand-in. It only puts them in order. */
  readonly at: number;
  /** Tells two children of one name apart. */
  readonly animal?: string;
  /** The child's place in the register. Only a tablet with the same register can tell whose it is. */
  readonly seat?: string;
}

export interface TeacherNote {
  readonly words?: string;
  /** A key of the story's recordings. */
  readonly recording?: string;
  /** By the teacher's clock, but always later than their last note on this work. */
  readonly at: number;
}
