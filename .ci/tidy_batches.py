"""Screens many C++ files with one run of clang-tidy.

Nearly all of clang-tidy's time goes on library headers, so files that are joined into one pay for them once.
A screening only ever clears a file. Whatever it has doubts about is checked again alone.
"""

import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

MOST_FILES = 30
PATH_OPTIONS = ("-isystem", "-I", "-D")


@dataclass
class Batch:
    # Each file with its compiler arguments, less its own name.
    files: dict[Path, list[str]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)


def local_names(source: Path) -> set[str]:
    """Roughly, what a file declares for itself alone. Two files that share one cannot be joined."""
    text = source.read_text(encoding="utf-8", errors="replace")
    local = "\n".join(re.findall(r"^namespace \{$(.*?)^\} // namespace$", text, re.MULTILINE | re.DOTALL))
    declaration = r"^(?![\s/#}]|template)[^\n=({]*?(\w+)(?: : [^\n]*)?\s*[=({]"
    names = set(re.findall(declaration, local, re.MULTILINE))
    return names | ({"main"} if re.search(r"^int main\(", text, re.MULTILINE) else set())


def plan(files: dict[Path, list[str]], root: Path) -> list[Batch]:
    """Joins only files of one part of the project, whose headers are much the same."""
    parts: dict[tuple[str, ...], list[Batch]] = {}
    for source, arguments in files.items():
        folders = source.relative_to(root).parts[:-1]
        batches = parts.setdefault(folders[:2] if folders[:1] in (("app",), ("tests",)) else folders[:1], [])
        names = local_names(source)
        batch = next((one for one in batches if len(one.files) < MOST_FILES and not one.names & names), None)
        if batch is None:
            batch = Batch()
            batches.append(batch)
        batch.files[source] = arguments
        batch.names |= names
    return sorted((batch for batches in parts.values() for batch in batches), key=lambda one: -len(one.files))


def arguments_for(files: dict[Path, list[str]]) -> list[str]:
    """The first file's, with every file's include paths and definitions."""
    arguments = list(next(iter(files.values())))
    for own in files.values():
        for option, following in zip(own, [*own[1:], ""]):
            pair = [option, following] if option in PATH_OPTIONS else [option]
            if option.startswith(PATH_OPTIONS) and pair[-1] not in arguments:
                arguments += pair
    return arguments


def join(sources: list[Path], joined: Path) -> list[Path]:
    """Writes the files as one, and gives the file that each line came from."""
    lines: list[str] = []
    owners: list[Path] = []
    for number, source in enumerate(sources):
        text = source.read_text(encoding="utf-8", errors="replace")
        own = text.splitlines()
        if re.search(r"^QTEST_\w*MAIN", text, re.MULTILINE):
            own = [f"#define main main{number}", *own, "#undef main"]
        lines += own
        owners += [source] * len(own)
    joined.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return owners


def blamed(output: str, joined: Path, owners: list[Path]) -> set[Path]:
    lines = re.findall(rf"{re.escape(joined.name)}:(\d+):\d+: (?:error|warning)", output)
    return {owners[min(int(line), len(owners)) - 1] for line in lines}


def screen(batch: Batch, tidy: list[str], build: Path) -> tuple[set[Path], str]:
    """The files that are clean, and what was said about the others."""
    files = dict(batch.files)
    with tempfile.TemporaryDirectory(dir=build) as folder:
        joined = Path(folder) / "joined.cpp"
        # The compiler is quick to find the files that do not mix after all.
        while len(files) > 1:
            owners = join(list(files), joined)
            compiler, *flags = arguments_for(files)
            trial = subprocess.run([compiler, *flags, "-w", "-fsyntax-only", str(joined)], cwd=build,
                                   capture_output=True, text=True, errors="replace")
            if trial.returncode == 0:
                break
            for source in blamed(trial.stderr, joined, owners) or list(files)[len(files) // 2:]:
                del files[source]
        if len(files) < 2:
            return set(), ""
        result = subprocess.run([*tidy, str(joined), "--", *flags], cwd=build, capture_output=True, text=True,
                                errors="replace")
    findings = re.findall(r"^(.*?):\d+:\d+: (?:error|warning)", result.stdout, re.MULTILINE)
    elsewhere = any(not name.endswith(joined.name) for name in findings)
    broken = "clang-diagnostic-error" in result.stdout or "Error parsing" in result.stderr
    if elsewhere or broken or (result.returncode != 0 and not findings):
        return set(), result.stdout
    return set(files) - blamed(result.stdout, joined, owners), result.stdout
