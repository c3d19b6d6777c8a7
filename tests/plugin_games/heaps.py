import shutil


def install_heaps(taikai, edition=1, folder="mine"):
    """Puts the game where its author's build would, as a new file."""
    target = taikai.folder / folder / "libheaps.so"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.unlink(missing_ok=True)
    shutil.copy(taikai.build / f"lib/heaps/libheaps_{edition}.so", target)
    return f"{folder}/libheaps.so"
