"""A driver is a legacy program that trains one published model for a few steps. Its header says where the model is."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

DRIVER_DIRECTORY = Path(__file__).resolve().parents[3] / "fixtures" / "models"
SCRIPT_NAME = "drive_model.py"
SUPPORT_MODULES = sorted(Path(__file__).with_name("paddle_env").glob("*.py"))
_UNLIMITED_STEPS = 1000


@dataclass(frozen=True)
class Driver:
    path: Path

    @property
    def name(self) -> str:
        return f"{self.path.parent.name}/{self.path.stem}"

    def _read_header(self, key: str) -> str | None:
        header = re.search(rf"^# {key}: (.+)$", self.path.read_text(encoding="utf-8"), re.MULTILINE)
        return header[1] if header else None

    @property
    def directories(self) -> list[str]:
        """The parts of the corpus that the model needs. The driver runs in the first."""
        header = self._read_header("directories")
        if header is None:
            raise ValueError(f"{self.path} has no '# directories: PATH...' line")
        return header.split()

    @property
    def steps(self) -> int:
        """Only a driver that does not end by itself has a limit."""
        return int(self._read_header("steps") or _UNLIMITED_STEPS)

    def find_corpus(self, corpora: list[Path]) -> Path | None:
        return next((corpus for corpus in corpora if all((corpus / name).is_dir() for name in self.directories)), None)

    def stage_model(self, corpus: Path, destination: Path) -> None:
        """Copies the model to `destination`, with the driver inside it."""
        shutil.rmtree(destination, ignore_errors=True)
        for directory in self.directories:
            shutil.copytree(corpus / directory, destination / directory, dirs_exist_ok=True)
        shutil.copy(self.path, destination / self.directories[0] / SCRIPT_NAME)

    def stage_support_modules(self, destination: Path) -> None:
        for module in SUPPORT_MODULES:
            shutil.copy(module, destination / self.directories[0])


def find_drivers(names: list[str]) -> list[Driver]:
    """A name is `dygraph/resnet`, `resnet` or `dygraph`; no names select every driver."""
    drivers = [Driver(path) for path in sorted(DRIVER_DIRECTORY.glob("*/*.py"))]
    selected_drivers = []
    for name in names:
        matches = [driver for driver in drivers if name in (driver.name, *driver.name.split("/"))]
        if not matches:
            raise ValueError(f"there is no driver named {name} in {DRIVER_DIRECTORY}")
        selected_drivers += matches
    return list(dict.fromkeys(selected_drivers)) if names else drivers
