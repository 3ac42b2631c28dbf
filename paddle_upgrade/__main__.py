"""The entry point of the command."""

import gc

lazy from paddle_upgrade.cli.main import main


def run_command() -> None:
    # A run allocates millions of objects and releases the large ones explicitly, so garbage collection only costs time.
    gc.disable()
    try:
        # On Windows click would expand wildcards in every argument, including the patterns of --exclude.
        main(prog_name="paddle-upgrade", windows_expand_args=False)
    finally:
        gc.freeze()


if __name__ == "__main__":
    run_command()
