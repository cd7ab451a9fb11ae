#pragma once

#include <filesystem>

namespace scene {

/// As `addSearchPath`, with all the folder's subfolders: for an Xcode project or a Cocos2d-x `Resources` folder as it
/// stands. Hidden folders and those of builds are left out. Of several files with one name, the nearest to `folder` is
/// used, with a warning. `removeSearchPath` undoes it.
///
/// Throws LoadError if there is no such folder, or it holds over 100,000 files and folders.
void addSearchTree(const std::filesystem::path& folder);

}  // namespace scene
