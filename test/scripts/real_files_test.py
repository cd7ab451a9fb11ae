"""Opens other authors' files, which are not part of the project. SCENE_REAL_FILES names their folder."""
import os
import pathlib

from programs import ProgramTest, main

FOLDER = pathlib.Path(os.environ.get("SCENE_REAL_FILES") or pathlib.Path(__file__).resolve().parents[3] / "shared/formats")


class RealFiles(ProgramTest):
    def test_each_file_loads_and_has_no_key_that_is_not_known(self):
        endings = (".sks", ".plist", ".atlas", ".atlasc", ".spriteatlas", ".tmx", ".tmj")
        paths = [path for folder in (FOLDER, FOLDER.with_name("more-formats")) for path in folder.rglob("*")
                 if path.suffix in endings or path.suffix == ".json" and "json-sheets" in path.parts]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path=path):
                result = self.run_sample("viewer", "--headless", "--seconds", 2, path)
                self.assertTrue(result.stdout)
                self.assertNotRegex(result.stderr, r'key ".*" is not known')


main(None if FOLDER.is_dir() else f"{FOLDER} is not there")
