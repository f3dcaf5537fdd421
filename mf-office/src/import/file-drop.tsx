import { inMegabytes, limits } from '@gangway/shared/contract';
import { buttonClass } from '@gangway/shared/ui';
import { FileUp } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import styles from './import.module.css';

export function FileDrop(props: {
  label: string;
  accept?: string;
  onFiles: (files: File[]) => void;
}): ReactNode {
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null) {
    if (files?.length) props.onFiles([...files]);
  }
  function follow(event: DragEvent) {
    // Otherwise the browser opens the file in place of the office.
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer.files);
  }

  return (
    <div
      className={styles.drop}
      data-over={isOver || undefined}
      onDragOver={follow}
      onDragLeave={follow}
      onDrop={follow}
    >
      <FileUp />
      <label className={buttonClass('secondary')}>
        {props.label}
        <input
          type="file"
          multiple
          accept={props.accept}
          onChange={({ target }) => {
            take(target.files);
            // So that the same file can be chosen again once it has been corrected.
            target.value = '';
          }}
        />
      </label>
      <p className={styles.quiet}>or drop it here. Up to {inMegabytes(limits.importBytes)}.</p>
    </div>
  );
}
