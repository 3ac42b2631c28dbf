# Rule ids that the engine reports by itself.

rules:
  fluid.import:
    why: paddle.fluid was removed, so its imports are removed too. An import is kept while ignored code still needs it.
    example: |
      import paddle.fluid as fluid

      def join(parts):
          return fluid.layers.concat(parts, axis=1)

  paddle.import:
    why: An import of a module that the target lacks is removed, as is one that the upgrade leaves unused.

  marker:
    why: >-
      A TODO(paddle-upgrade) comment is still in the code. Fix the statement below it and delete the comment, or replace
      the comment with "# paddle-upgrade: ignore" to keep the statement as it is.

  dependency:
    why: >-
      An installed distribution that the project imports cannot run on the target, or a wheel holds something that no
      source change can fix. Install a newer release, or upgrade the wheel with --wheel-dir. The review has no marker;
      --ignore dependency disables it.

  pin:
    why: >-
      A requirement file, or a pip install line of a notebook, excludes the target release of Paddle, which the upgraded
      code requires. Update the version specifier; the tool does not edit it.

  paddle_legacy:
    why: >-
      The code calls helpers that no paddle_legacy.py in its directory or above it defines, because that file was not
      committed or the code came from stdin. A run on the saved code writes them. Under pre-commit, the file must also be
      tracked by git.

  skipped:
    why: >-
      A named file is not upgraded, for the same reason as in a run over its directory, or a symbolic link leads to Paddle
      code outside the given paths.

  link:
    why: >-
      A changed file had other hard links. Files are replaced atomically, so the other links keep the old content. Or
      a named symbolic link leads into another project, which receives the generated files.

  undo:
    why: >-
      The undo history in .paddle-upgrade-undo is large. The tool never discards originals; delete the directory, or its
      oldest archives, when you no longer need them.

  error:
    why: A file could not be read, parsed or written. It is not modified, and the other files are still processed.
