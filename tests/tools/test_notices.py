from tools.package.shared_libraries import licences


def test_each_bundled_library_gets_its_own_licence_or_is_known_to_lack_one(tmp_path):
    for package in ("libflac12", "libopusfile0", "libxmp4"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "copyright").touch()
    found = licences(["libFLAC-e7.so.14", "libopus-dd.so.0", "libopusfile-96.so.0", "libSDL2-2.so"], tmp_path)
    assert {name: text and text.parent.name for name, text in found.items()} == {
        "libFLAC": "libflac12",
        "libopus": None,
        "libopusfile": "libopusfile0",
    }
