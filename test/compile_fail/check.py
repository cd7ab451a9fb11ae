"""Checks that the compiler objects to each line of a file, and to nothing else: check.py LINES INCLUDE COMPILER..."""
import pathlib
import re
import subprocess
import sys

lines = [line for line in pathlib.Path(sys.argv[1]).read_text().splitlines() if not line.startswith("#")]
source = "#include <scene/cocos.hpp>\n#include <scene/scene.hpp>\nusing namespace scene;\nTask patrol();\n"
for index, line in enumerate(["node.setX(sprite.size().width);"] + lines):
    source += f'#line {index + 1} "ported"\n'
    source += f"void line{index}([[maybe_unused]] Node& node, [[maybe_unused]] SpriteNode& sprite) {{ {line} }}\n"
command = [*sys.argv[3:], "-std=c++20", "-fsyntax-only", "-I", sys.argv[2], "-x", "c++", "-"]
output = subprocess.run(command, input=source, capture_output=True, text=True, check=False).stderr

blamed = {int(number) for number in re.findall(r"^ported:(\d+):", output, re.M)}
accepted = [line for number, line in enumerate(lines, 2) if number not in blamed]
errors = re.findall(r"error: (.*)", subprocess.run(
    command, input="#include <scene/scene.hpp>\nvoid f(scene::Node& node) { node.addChild<scene::SpriteNode>(1, 2, 3); }",
    capture_output=True, text=True, check=False).stderr)
if len(errors) != 1 or "constructor that takes these arguments" not in errors[0]:
    sys.exit("A wrong argument to addChild must give one plain error, not:\n" + "\n".join(errors))
if accepted or 1 in blamed:
    sys.exit(output + "\nAccepted:\n" + "\n".join(accepted))
