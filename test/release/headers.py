"""Checks the headers of a release against today's: headers.py RELEASED_INCLUDE_FOLDER PRESENT_INCLUDE_FOLDER

Together they must declare the same names in public namespaces, and their classes the same virtual functions. No name
that had one signature may have gained another, and no member may have gone.
"""
import collections
import concurrent.futures
import json
import pathlib
import subprocess
import sys

CLASSES = ("CXXRecordDecl", "ClassTemplateDecl")


def collect(node, scope, found):
    is_open = node["kind"] != "CXXRecordDecl" or node.get("tagUsed") == "struct"
    for member in node.get("inner", []):
        kind, name = member["kind"], member.get("name")
        if kind == "AccessSpecDecl":
            is_open = member["access"] != "private"
        if not name or name == "detail" or member.get("isImplicit") or "previousDecl" in member and kind == "FunctionDecl":
            continue
        if kind == "ClassTemplateDecl":
            member = next(part for part in member["inner"] if part["kind"] == "CXXRecordDecl")
        full = f"{scope}::{name}"
        if node["kind"] == "NamespaceDecl" and "parentDeclContextId" not in member:
            found["name"][full] = 1
        if member.get("virtual"):
            found["virtual"][full] = 1
        if is_open and kind.endswith("Decl") and not kind.startswith("Template"):
            found["member"][full] = 1
        if kind in ("FunctionDecl", "CXXMethodDecl", "FunctionTemplateDecl") and not name.startswith("operator"):
            found["signature"][full] += 1
        if is_open and kind in ("NamespaceDecl", "EnumDecl", *CLASSES):
            collect(member, full, found)


def declarations(folder, headers):
    source = "".join(f"#include <{header}>\n" for header in headers)
    dump = subprocess.run(["clang++-19", "-std=c++20", "-fsyntax-only", "-I", folder, "-Xclang", "-ast-dump=json", "-Xclang",
                           "-ast-dump-filter=scene", "-xc++", "-"], input=source, stdout=subprocess.PIPE, text=True, check=True).stdout
    found = collections.defaultdict(collections.Counter)
    decoder, at = json.JSONDecoder(), 0
    while (at := dump.find("{", at)) >= 0:
        node, at = decoder.raw_decode(dump, at)
        if node["kind"] == "NamespaceDecl" and node["name"] == "scene":
            collect(node, "scene", found)
    return found


released_folder = pathlib.Path(sys.argv[1])
released_headers = sorted(path.relative_to(released_folder).as_posix() for path in released_folder.rglob("*.hpp")
                          if "detail" not in path.parts)
with concurrent.futures.ThreadPoolExecutor() as pool:
    then, now = pool.map(lambda folder: declarations(folder, released_headers), sys.argv[1:3])

problems = [f"{name} is a new name in a released header" for name in now["name"] if name not in then["name"]]
problems += [f"{name} is a new virtual function" for name in now["virtual"] if name not in then["virtual"]]
problems += [f"{name} is gone" for name in then["member"] if name not in now["member"]]
problems += [f"{name} had one signature, and is now overloaded" for name, count in now["signature"].items()
             if count > 1 and then["signature"][name] == 1 and name in then["member"]]
if "scene::Node::position" not in then["member"]:
    problems.append("the released headers could not be read")
sys.exit("\n".join(problems) or None)
